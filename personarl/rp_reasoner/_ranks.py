"""The former home of these names."""

from personarl.rp_reasoner._reasoner import MEANINGS, USES, Pair, Use, Verdict

__all__ = ["MEANINGS", "USES", "Pair", "Use", "Verdict"]
