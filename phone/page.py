"""The one HTML file. The handbook comes first, so that it can be read while the rest arrives."""

from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from urllib.parse import quote

from phone.payload import HERE, Payload
from zodiac_ref.display.handbook.markup import Html, tag
from zodiac_ref.display.handbook.page import document, lexicon_script
from zodiac_ref.phone.frame import frame
from zodiac_ref.rulebook.messages import LANGS, Lang, message

# Where no script runs the class is never set, and the page is the handbook.
_BECOME_APP = "document.documentElement.className='app'"


def app_page(made: Payload, lang: Lang, site_head: Sequence[Html] = ()) -> str:
    (other,) = set(LANGS) - {lang}
    font = f"url(data:font/woff2;base64,{_base64(made.font)})"
    centred = "ascent-override: 111%; descent-override: 45%"  # By its own metrics a label sits high in its button.
    style = f"@font-face {{ font-family: Vazirmatn; font-weight: 100 900; src: {font}; {centred}; }}\n"
    icon = (HERE / "icon.svg").read_text(encoding="utf-8")
    head = [
        tag("meta", name="theme-color", content="#16171a"),
        tag("link", rel="icon", href=f"data:image/svg+xml,{quote(icon)}"),
        *site_head,
        tag("style", Html(style + (HERE / "app.css").read_text(encoding="utf-8"))),
        tag("script", Html(_BECOME_APP)),
    ]
    licences = (tag("details", tag("summary", what), tag("pre", text)) for what, text in made.licences.items())
    body = [
        frame(lang),
        tag("template", frame(other), id="other-language"),
        lexicon_script(),
        tag("script", Html(made.script)),
        tag("div", tag("section", *licences, id="licences", lang="en", dir="ltr"), hidden="hidden"),
        *(
            tag("script", Html(_base64(part)), type="text/plain", id=f"part-{name}")
            for name, part in made.parts.items()
        ),
        tag("template", id="end"),
    ]
    return document(lang, message("phone.title", lang), _policy(made.script, bool(site_head)), head, body)


def _policy(script: str, is_site: bool) -> str:
    """No connection, and no script but its own, whatever a name or a file may hold."""
    hashes = " ".join(f"'sha256-{_base64(sha256(each.encode()).digest())}'" for each in (_BECOME_APP, script))
    own = " 'self'" if is_site else ""
    return (
        f"default-src 'none'; script-src {hashes} 'wasm-unsafe-eval'; style-src 'unsafe-inline'; font-src data:; "
        f"img-src data:{own}; worker-src data:{own}; form-action 'none'; base-uri 'none'"
        + (f"; manifest-src{own}" if is_site else "")
    )


def _base64(content: bytes) -> str:
    return b64encode(content).decode()
