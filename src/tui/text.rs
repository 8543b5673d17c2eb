//! What the terminal says of itself, and the words of its dialogs.

texts! {}
