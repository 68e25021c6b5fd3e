button-cancel = Cancel
nothing-changed = Nothing was changed.
