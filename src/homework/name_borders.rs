//! Where a name or a number begins and ends, among the other words of a file's name.

use std::ops::Range;

use super::names::{Word, WordKind, begins_with_work_word, ends_with_work_word, spelling};

/// A shorter number may be that of a course or a year.
pub const MIN_SURE_DIGITS: usize = 5;
/// Fewer letters before a number may be part of it, as in s2026001.
const MIN_WORD_LENGTH: usize = 3;

/// The 1 and the 2 of `1_2` are not the number 12. A long number may be written in groups.
pub fn is_one_piece(words: &[Word]) -> bool {
    let is_groups_of_digits =
        words.len() != 1 && words.iter().all(|word| word.kind == WordKind::Digits);
    if !is_groups_of_digits {
        return true;
    }
    words.iter().skip(1).all(|word| word.gap != "_") && spelling(words).len() >= MIN_SURE_DIGITS
}

/// Whether the words in `span` are not part of a longer name or number.
pub fn is_whole(words: &[Word], span: Range<usize>) -> bool {
    let before = &words[..span.start];
    let after = &words[span.end..];
    let own = &words[span];
    let (first, last) = (&own[0], &own[own.len() - 1]);
    let begins_at_border = before
        .last()
        .is_none_or(|next| is_border(own, first, &first.gap, next, ends_with_work_word(before)));
    let ends_at_border = after
        .first()
        .is_none_or(|next| is_border(own, last, &next.gap, next, begins_with_work_word(after)));
    begins_at_border && ends_at_border
}

/// Whether `gap` parts the word `next` from `own`, whose word on that side is `edge`.
fn is_border(own: &[Word], edge: &Word, gap: &str, next: &Word, is_work_word: bool) -> bool {
    let has_digits = own.iter().any(|word| word.kind == WordKind::Digits);
    if (edge.kind == WordKind::Chinese) != (next.kind == WordKind::Chinese) {
        true
    } else if has_digits {
        // The 101 of CS101 and the 1234 of s1234 are nobody's. The number in hw2026001 is.
        let is_long_number = edge.kind == WordKind::Digits && edge.plain.len() >= MIN_SURE_DIGITS;
        !gap.is_empty() || (is_long_number && (is_work_word || next.plain.len() >= MIN_WORD_LENGTH))
    } else if next.kind == WordKind::Digits || is_work_word {
        true
    } else if edge.kind == WordKind::Chinese {
        !gap.is_empty()
    } else {
        // "Ann Lee" is whole in "Ann Lee_essay", but not in "Mary Ann Lee" or "Ann_Lee_Smith".
        let may_join_a_name = [" ", "-", "'", "’", ", ", ". "].contains(&gap);
        own.len() > 1 && !may_join_a_name && own[1..].iter().all(|word| word.gap != gap)
    }
}
