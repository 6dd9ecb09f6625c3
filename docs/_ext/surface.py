"""Has the API reference show what is promised, and no more."""

from enum import Enum
from inspect import signature
from typing import Any

from sphinx.addnodes import desc_content, desc_signature
from sphinx.application import Sphinx
from sphinx.util.inspect import stringify_signature

from cardrules.tcg import effects
from cardrules.tcg.mechanics.targets import _TRAIT_WORDS

# The library makes these. Their constructors take private fields.
_NOT_CONSTRUCTED = {
    "Agent",
    "AttackResult",
    "CheckedGame",
    "EffectView",
    "Failure",
    "Game",
    "PokemonView",
    "Record",
    "Report",
    "RoundRobin",
    "Ruleset",
    "Scope",
    "SideView",
    "State",
    "Study",
    "Table",
    "Target",
    "View",
    "ViewWithSecrets",
}
# The engine's own methods on public classes.
_ENGINE_METHODS = {
    "Amount.as_many",
    "Cards.among",
    "Cards.counted",
    "Cards.match_attached",
    "Cards.within",
    "State.effect_owner",
    "State.prize_count",
    "State.resolving",
    "Take.takers",
    "TakeOff.offers",
    "TakeOff.picks",
    "Target.is_single",
}
# The fields that no card sets. In most, an instruction keeps its progress across a question.
_ENGINE_FIELDS = {"burnt", "picked", "origin", "SkipStage.basic", "Cards.besides", "Cards.but_not"}


def _trim_signature(
    app: Sphinx, what: str, name: str, value: Any, options: object, text: str | None, returns: str | None
) -> tuple[str, str | None] | None:
    if not text:
        return None
    if what == "class" and (value.__name__ in _NOT_CONSTRUCTED or issubclass(value, Enum)):
        return "", None
    if not name.startswith(effects.__name__):
        return None
    if what == "class":
        text = _without_engine_fields(value)
    for constant in filter(str.isupper, effects.__all__):
        if isinstance(default := getattr(effects, constant), effects.Cards | effects.Target):
            text = text.replace(repr(default), constant)
    return text, returns


def _without_engine_fields(word: type) -> str:
    whole = signature(word)
    kept = [
        parameter
        for name, parameter in whole.parameters.items()
        if not _ENGINE_FIELDS & {name, f"{word.__name__}.{name}"}
    ]
    shown = whole.replace(parameters=kept)
    return stringify_signature(shown, show_return_annotation=False, unqualified_typehints=True)


def _skip_engine_methods(app: Sphinx, what: str, name: str, value: Any, *_: object) -> bool | None:
    function = getattr(value, "fget", value)
    return True if getattr(function, "__qualname__", "") in _ENGINE_METHODS else None


def _amend(app: Sphinx, what: str, name: str, value: Any, options: object, lines: list[str]) -> None:
    if value is effects.Is:
        lines += ["", *(f"* ``{trait.name}``: it {words}." for trait, words in _TRAIT_WORDS.items()), ""]
    elif value is effects.Until:
        lines += ["", *(f"* ``{until.name}``: {until.describe()}." for until in effects.Until), ""]
    elif what == "class" and issubclass(value, Enum):
        members = ", ".join(f"``{member.name}`` (``{member.value!r}``)" for member in value)
        lines += ["", f"Its members are {members}.", ""]
    elif what in ("attribute", "property", "data") and lines and ":" in lines[0]:
        lines[0] = f": {lines[0]}"  # or Napoleon takes the words before the colon for a type
    if "Returns:" in lines:
        first = lines.index("Returns:") + 1
        lines[first] = f"    : {lines[first].lstrip()}"  # likewise


def _drop_private_overload(app: Sphinx, domain: str, kind: str, content: desc_content) -> None:
    """The last overload of ``ruleset`` exists only to steer type checkers."""
    for overload in list(content.parent.findall(desc_signature)):
        if "_from_a_mapping" in overload.astext():
            overload.parent.remove(overload)


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("autodoc-process-signature", _trim_signature)
    app.connect("autodoc-skip-member", _skip_engine_methods)
    app.connect("autodoc-process-docstring", _amend, priority=400)
    app.connect("object-description-transform", _drop_private_overload)
    return {"parallel_read_safe": True}
