"""Compares what a state has kept about the rules in force with what its table gives afresh."""

from attrs import astuple, evolve

from cardrules.tcg.model import in_force


def _in_force(state):
    index = {point: in_force.clauses_at(state, point) for point in in_force.touched(state)}
    clauses = {point: [astuple(each, recurse=False) for each in found] for point, found in index.items()}
    return in_force.working_powers(state), clauses


def assert_kept_rules_are_right(state):
    assert _in_force(state) == _in_force(evolve(state))  # a copy keeps nothing
