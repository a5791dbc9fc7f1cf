new-root = Scene transform
