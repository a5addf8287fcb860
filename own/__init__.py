"""Your own methods. One in `own/mine.py` is listed in params.yaml as `own.mine:name`.

DVC watches this folder, and reruns the suites that list a method from it. See docs/extending.md.
"""
