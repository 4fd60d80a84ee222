"""Jinja with less ceremony: calls, attributes and macros compile to Python's own. The HTML is the same.

This overrides private parts of Jinja's compiler, and stays only while it buys 10%: see docs/figures.md#tricks.
"""

import html
from collections.abc import MutableMapping
from functools import lru_cache, partial
from keyword import iskeyword
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame, MacroRef
from jinja2.runtime import Context
from jinja2.utils import missing
from markupsafe import Markup, escape

from classroom.rendering.game_files import TemplateLoader
from classroom.rendering.speech import as_html
from reports.text import Text, Who

_escape_string = lru_cache(maxsize=512)(html.escape)  # Most are the same few ids and classes.


class _Compiler(CodeGenerator):
    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """Jinja asks every callable, at every call, whether it wants the context. None of ours does."""
        self._write_around("", node.node, "(", frame)
        for argument in node.args:
            self._write_around("", argument, ", ", frame)
        if node.dyn_args:
            self._write_around("*", node.dyn_args, ", ", frame)
        for named in node.kwargs:
            if iskeyword(named.key):
                self._write_around(f"**{{{named.key!r}: ", named.value, "}, ", frame)
            else:
                self._write_around(f"{named.key}=", named.value, ", ", frame)
        if node.dyn_kwargs:
            self._write_around("**", node.dyn_kwargs, ", ", frame)
        self.write("caller=caller)" if forward_caller else ")")

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        """Jinja's look-up, which also tries keys, comes only when Python's finds nothing."""
        self._write_around("(found if (found := getattr(owner := ", node.node, f", {node.attr!r}, missing))", frame)
        self.write(f" is not missing else environment.getattr(owner, {node.attr!r}))")

    def macro_def(self, macro_ref: MacroRef, frame: Frame) -> None:
        """A macro becomes a function with the same parameters, where Jinja would sort its arguments at every call."""
        names = [argument.name for argument in macro_ref.node.args]
        unusual = any(name == "caller" or name != name.strip("_") for name in names)
        if unusual or macro_ref.accesses_kwargs or macro_ref.accesses_varargs:
            super().macro_def(macro_ref, frame)
            return
        # No parameter can be called `class`, so that name arrives among the keywords left over.
        taken = [f"{name}_=missing" if iskeyword(name) else f"{name}=missing" for name in names]
        given = [f"_left.pop({name!r}, {name}_)" if iskeyword(name) else name for name in names]
        left = ["**_left"] if any(map(iskeyword, names)) else []
        if macro_ref.accesses_caller:
            taken.append("caller=None")
            given.append("_no_caller if caller is None else caller")
        taken.append("*, _body=macro, _safe=environment.as_markup, _no_caller=environment.no_caller")
        self.write(f"lambda {', '.join(taken + left)}: _safe(_body({', '.join(given + left)}))")

    # The hooks that Jinja's own native environment uses. Without them, `finalize` and `escape` do the same work.
    def _output_child_pre(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        self.write("environment.escaped(")

    def _output_child_post(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        self.write(")")

    def _write_around(self, before: str, node: nodes.Expr, after: str, frame: Frame) -> None:
        self.write(before)
        self.visit(node, frame)
        self.write(after)


class _Context(Context):
    def resolve_or_missing(self, key: str) -> Any:
        if key in self.vars:
            return self.vars[key]
        return self.parent[key] if key in self.parent else self.environment.globals.get(key, missing)


class QuickEnvironment(jinja2.Environment):
    code_generator_class = _Compiler
    context_class = _Context
    as_markup = staticmethod(partial(str.__new__, Markup))
    no_caller = jinja2.StrictUndefined(name="caller")

    def __init__(self, folders: list[str]) -> None:
        super().__init__(
            loader=TemplateLoader(folders),
            autoescape=True,
            auto_reload=False,
            cache_size=-1,
            undefined=jinja2.StrictUndefined,
            finalize=_in_words,
            trim_blocks=True,
            extensions=["jinja2.ext.do", "jinja2.ext.loopcontrols"],
        )

    def escaped(self, value: Any) -> str:
        """What `{{ value }}` writes."""
        kind = type(value)
        if kind is Markup:
            return value  # type: ignore[no-any-return]
        if kind is str:
            return _escape_string(value)
        if kind is Text or kind is Who:
            return as_html(value)
        return str(value) if kind is int else escape(_in_words(value))

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """`_Context` finds the environment's own, which Jinja would copy at every rendering and every import."""
        return d or {}


def _in_words(value: Any) -> Any:
    return as_html(value) if type(value) in (Text, Who, tuple) else value
