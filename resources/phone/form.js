import { element, icon, recall, remember } from "./dom.js";
import { link, tap } from "./link.js";

function field(block, label, [text, ticked] = ["", false]) {
  const input = Object.assign(element("input"), { value: text, placeholder: label, maxLength: block.most });
  input.setAttribute("aria-label", label);
  input.setAttribute("autocomplete", "off");
  input.setAttribute("autocapitalize", block.capitals ? "words" : "none");
  input.setAttribute("enterkeyhint", block.fields.length > 1 ? "next" : "go");
  const box = Object.assign(element("input"), { type: "checkbox", checked: ticked });
  box.setAttribute("aria-label", `${label}: ${block.tick}`);
  const row = element("div", "field", input, block.tick && element("label", "tick", box, icon("message-circle-more")));
  return { row, input, box };
}

export function form(block) {
  // What is half typed outlives a reload, unless the phone goes on to somebody else.
  const keep = (entries) => block.draft && remember("sessionStorage", block.name, entries);
  const draft = (block.draft && recall("sessionStorage", block.name)) || [];
  const fields = block.fields.map((label, index) => field(block, label, draft[index]));
  const entries = () => fields.map(({ input, box }) => [input.value, box.checked]);
  const trouble = element("p", "trouble");
  trouble.setAttribute("role", "alert");
  const hint = block.hint && element("p", "hint", icon("message-circle-more"), element("span", "", block.hint));
  const submit = element("button", "gold", block.submit);
  const node = element("form", fields.length > 1 ? "long" : "", fields.map(({ row }) => row), hint, submit, trouble);

  fields.slice(0, -1).forEach(({ input }, index) => {
    input.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      fields[index + 1].input.focus();
    };
  });
  node.oninput = () => {
    trouble.replaceChildren();
    keep(entries());
  };
  node.onsubmit = async (event) => {
    event.preventDefault();
    submit.disabled = true;
    const refusal = await tap(block.name, "any", entries());
    submit.disabled = false;
    trouble.textContent = refusal ?? link.texts.offline;
    if (refusal !== "") return trouble.scrollIntoView({ block: "nearest" });
    keep(null);
    node.reset();
  };
  return node;
}
