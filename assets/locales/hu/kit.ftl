button-cancel = Mégse
nothing-changed = Semmi sem változott.
