"""A gate's rules from TOML, and its report as JUnit XML."""

import tomllib
from pathlib import Path
from xml.etree import ElementTree

from pydantic import ValidationError

from tilsit.application.runs.gate_report import GateReport
from tilsit.application.runs.rules import GateRules
from tilsit.domain.base import describe
from tilsit.domain.errors import BadInput


def read_rules(path: Path | None) -> GateRules:
    """The rules in the file, or the defaults if there is none."""
    if path is None:
        return GateRules()
    try:
        rules = GateRules.model_validate(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from None
    except ValidationError as error:
        raise BadInput(f"{path}: {describe(error)}") from None
    except ValueError as error:
        raise BadInput(f"{path} is not TOML: {error}") from None
    if not rules.rule and "defaults" not in rules.model_fields_set:
        raise BadInput(f"{path} holds no rules: add a [[rule]], or leave the file out")
    return rules


def junit_xml(report: GateReport) -> str:
    """A test case for each rule."""
    counts = {
        "tests": str(len(report.outcomes)),
        "failures": str(len(report.failures)),
        "errors": "0",
        "skipped": str(sum(outcome.status == "skipped" for outcome in report.outcomes)),
    }
    suites = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(suites, "testsuite", {"name": "tilsit gate", **counts})
    for outcome in report.outcomes:
        name = _legal(outcome.rule)
        detail = _legal(": ".join(filter(None, [outcome.problem, outcome.detail])))
        case = ElementTree.SubElement(suite, "testcase", classname="tilsit.gate", name=name)
        if outcome.status == "passed":
            ElementTree.SubElement(case, "system-out").text = detail
        else:
            tag = "failure" if outcome.status == "failed" else "skipped"
            ElementTree.SubElement(case, tag, message=detail).text = detail
    if report.notes:
        ElementTree.SubElement(suite, "system-out").text = "\n".join(report.notes)
    ElementTree.indent(suites)
    return ElementTree.tostring(suites, encoding="unicode", xml_declaration=True) + "\n"


def _legal(text: str) -> str:
    """The text with U+FFFD in place of control characters, which XML can't hold."""
    return "".join(c if c.isprintable() else "\ufffd" for c in text)
