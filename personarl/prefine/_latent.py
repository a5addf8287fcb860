"""The former home of these names."""

from personarl.prefine._grounding import FilledCall, read_plainly

__all__ = ["FilledCall", "read_plainly"]
