"""`zodiac setup`: the language, and which way of drawing Persian this terminal shows properly."""

from zodiac_ref.cli.options import LangOption, choose_language, open_screen
from zodiac_ref.display.document import Bullets, Heading, Paragraph
from zodiac_ref.display.keyboard import read_choice
from zodiac_ref.display.modes import Mode
from zodiac_ref.display.screen import Screen
from zodiac_ref.rulebook.messages import LANGS, message
from zodiac_ref.userfiles.settings import Settings, load_settings, save_settings

_SAMPLED = (Mode.VISUAL, Mode.VISUAL_BARE, Mode.LOGICAL, Mode.LOGICAL_LATIN)


def command(lang: LangOption = None) -> int:
    saved = load_settings()
    _show_samples()
    line = read_choice(Screen("en"), len(_SAMPLED), message("setup.line-prompt", "en"))
    rtl = _SAMPLED[line - 1] if line else saved.rtl

    screen = Screen(choose_language(lang), _SAMPLED[line - 1]) if line else open_screen(choose_language(lang))
    if not lang:
        screen.blank()
        screen.show(Bullets([message("setup.language-name", each) for each in LANGS], numbered=True))
        number = read_choice(screen, len(LANGS), message("setup.language-prompt", screen.lang))
        lang = LANGS[number - 1] if number else saved.language

    screen = screen.in_language(lang or screen.lang)
    if Settings(lang, rtl) == saved:
        screen.say(message("setup.unchanged", screen.lang))
    else:
        path = save_settings(Settings(lang, rtl))
        screen.show(Heading(message("setup.saved", screen.lang)), Paragraph(str(path), "code"))
    return 0


def _show_samples() -> None:
    """Each sample asks for its own number, so whichever can be read explains itself."""
    Screen("en").say(message("setup.which-line", "en"))
    for number, mode in enumerate(_SAMPLED, 1):
        Screen("en").blank()
        Screen("en").say(f"[{number}]")
        Screen("fa", mode, columns=40).say(message("setup.sample", "fa", number=number))
    Screen("en").blank()
    Screen("en").say(message("setup.fonts", "en"), "dim")
