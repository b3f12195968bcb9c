// The link to the app, which comes back by itself. It travels by a WebSocket or, where one does not open, by plain
// HTTP. Its other end is shlyapa_qt/phones/link/. An old TV must run it, so it is ES2015 and not a module.
"use strict";

(function () {
  const PING_MS = 1500;
  const SILENCE_MS = 4500;
  const RETRY_MS = 1000;
  const SOCKET_HEAD_START_MS = 500;
  const MAX_BYTES = 16384;
  const DISMISSED = 4000;
  const WRONG_ADDRESS = "wrong address";
  const [TEXT, PICTURE] = [0, 1];
  const HEADER_BYTES = 5;

  // A way has `send(text)` and `close()`. Until it is closed it reports each text or ArrayBuffer to `hear`, and its
  // own end to `end`.

  function bySocket(folder, hear, end) {
    const socket = new WebSocket(folder.replace(/^http/, "ws") + "socket");
    socket.binaryType = "arraybuffer";
    socket.onmessage = (event) => hear(event.data);
    socket.onclose = (event) => end(event.code);
    return {
      send(text) {
        if (socket.readyState === WebSocket.OPEN) socket.send(text);
      },
      close() {
        socket.onmessage = socket.onclose = null;
        socket.close();
      },
    };
  }

  function byPolling(folder, hear, end) {
    const requests = new Set(); // XMLHttpRequest, because an old browser cannot abort a fetch.
    const unsent = [];
    let address = null;
    let said = 0;
    let saying = false;
    let closed = false;

    function post(url, body, done, gone) {
      const request = new XMLHttpRequest();
      request.open("POST", url);
      request.responseType = "arraybuffer";
      request.onloadend = () => {
        requests.delete(request);
        if (closed) return;
        if (request.status === 200) done(request.response);
        else if (request.getResponseHeader("Shlyapa-Address") === "wrong") end(WRONG_ADDRESS);
        else if (request.status === 410) gone();
        else end();
      };
      requests.add(request);
      request.send(body);
    }

    function unpack(buffer) {
      const view = new DataView(buffer);
      for (let at = 0; at < buffer.byteLength && !closed; ) {
        const kind = view.getUint8(at);
        const start = at + HEADER_BYTES;
        at = start + view.getUint32(at + 1);
        const content = buffer.slice(start, at);
        if (kind === PICTURE) hear(content);
        else if (kind === TEXT) hear(decode(content));
        else end(Number(decode(content)));
      }
    }

    function listen(number) {
      const answered = (buffer) => {
        listen(number + 1);
        unpack(buffer);
      };
      post(`${address}/listen?n=${number}`, null, answered, end);
    }

    // What is sent while a request is on its way goes together in the next.
    function say() {
      if (saying || !unsent.length) return;
      const lines = [unsent.shift()];
      let bytes = size(lines[0]);
      while (unsent.length && (bytes += 1 + size(unsent[0])) <= MAX_BYTES) lines.push(unsent.shift());
      const answered = () => {
        saying = false;
        say();
      };
      saying = true;
      // If the app has hung up, its last messages and its reason are on their way to `listen`.
      post(`${address}/say?n=${said++}`, lines.join("\n"), answered, () => {});
    }

    function opened(key) {
      address = `${folder}poll/${decode(key)}`;
      listen(0);
    }

    post(`${folder}poll`, null, opened, end);
    return {
      send(text) {
        unsent.push(text);
        say();
      },
      close() {
        closed = true;
        // A beacon still leaves a page that is being closed or frozen.
        if (address) navigator.sendBeacon(`${address}/leave`);
        requests.forEach((request) => request.abort());
      },
    };
  }

  function decode(buffer) {
    return new TextDecoder().decode(new Uint8Array(buffer));
  }

  function size(text) {
    return new TextEncoder().encode(text).length;
  }

  // `page` is told, in the order in which the app sent things:
  //   opened()           a new connection, on which nothing has been said yet;
  //   received(message)  an object, or an ArrayBuffer for a picture;
  //   closed(dismissed)  there is no connection now. If the app has dismissed the page, only `connect` brings it back.
  window.createWire = function (page) {
    const folder = new URL(".", location.href).href;
    let ways = [];
    let chosen = null;
    let heardAt = 0;
    let timer = 0;

    function after(ms, step) {
      clearTimeout(timer);
      timer = setTimeout(step, ms);
    }

    function tryWay(by, failed) {
      const way = by(folder, hear, end);
      ways.push(way);

      function hear(data) {
        heardAt = performance.now();
        if (chosen) page.received(typeof data === "string" ? JSON.parse(data) : data);
        else choose(way); // The first message only shows that the way works.
      }

      function end(code) {
        if (code === WRONG_ADDRESS) {
          hangUp();
          location.reload(); // What the app serves at this address now says to scan again.
        } else if (!chosen) {
          failed();
        } else if (code === DISMISSED) {
          dropWays();
          page.closed(true);
        } else {
          hangUp();
          after(RETRY_MS, connect);
        }
      }
    }

    function choose(way) {
      ways = ways.filter((other) => other !== way);
      dropWays();
      ways = [way];
      chosen = way;
      page.opened();
    }

    function dropWays() {
      clearTimeout(timer);
      ways.forEach((way) => way.close());
      ways = [];
      chosen = null;
    }

    function hangUp() {
      dropWays();
      page.closed(false);
    }

    // A socket may hang with no event at all, so polling does not wait for it to fail. The first to be heard is kept.
    function connect() {
      let polling = false;

      function poll() {
        if (!polling) tryWay(byPolling, () => after(RETRY_MS, connect));
        polling = true;
      }

      hangUp();
      heardAt = performance.now();
      after(SOCKET_HEAD_START_MS, poll);
      tryWay(bySocket, poll);
    }

    // It is dropped if there is no connection.
    function send(message) {
      if (chosen) chosen.send(JSON.stringify(message));
    }

    setInterval(() => {
      if (!ways.length) return;
      if (performance.now() - heardAt > SILENCE_MS) connect();
      else send({ type: "ping" });
    }, PING_MS);

    return { connect, hangUp, send };
  };
})();
