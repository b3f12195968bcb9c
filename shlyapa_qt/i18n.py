"""The language of the interface. It is gettext, so that the layers without Qt can speak Russian too."""

import gettext

from shlyapa_qt.resources import resource

LANGUAGES = ("ru", "en")

_catalogue = gettext.NullTranslations()
_language = "en"


def set_language(code: str) -> None:
    global _catalogue, _language
    if code == "en":
        _catalogue = gettext.NullTranslations()
    else:
        with resource("translations", f"{code}.mo").open("rb") as file:
            _catalogue = gettext.GNUTranslations(file)
    _language = code


def language() -> str:
    return _language


def tr(text: str, /, **values: object) -> str:
    """Translate a literal and fill in its `{fields}`."""
    return _catalogue.gettext(text).format(**values)


def trn(one: str, many: str, n: int, /, **values: object) -> str:
    """Like `tr`, in the plural form for `n`, which is also the field `{n}`."""
    return _catalogue.ngettext(one, many, abs(n)).format(n=number(n), **values)


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)
