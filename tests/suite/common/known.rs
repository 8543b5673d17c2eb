//! Known answers, from independent programs.

/// Options, outcome and back-offs of searches that were walked or counted.
pub const SEARCHES: &[(&str, &str, &str)] = &[
    ("--size 1x1 --start 0,0", "tour", "0"),
    ("--size 3x3 --start 0,0", "no-tour", "14"),
    ("--size 3x3 --start 1,1", "no-tour", "0"),
    ("--size 4x4 --start 0,0", "no-tour", "2222"),
    ("--size 3x4 --start 0,0", "tour", "0"),
    ("--size 3x4 --start 0,3", "tour", "50"),
    ("--size 3x7 --start 1,3", "no-tour", "8924"),
    ("--size 5x5 --start 0,0", "tour", "16"),
    ("--size 5x5 --start 0,4", "tour", "263"),
    ("--size 5x5 --start 0,1", "no-tour", "1829420"),
    ("--size 6x6 --start 0,0", "tour", "5386"),
    ("--size 7x7 --start 0,0", "tour", "11272299"),
    ("--size 6x6 --start 0,0 --closed", "tour", "1134186"),
    ("--size 5x6 --start 0,0 --closed", "tour", "2104756"),
    ("--size 6x6 --start 0,0 --order 43218765", "tour", "248133"),
    ("--size 8x8 --start 2,2 --order 78126543", "tour", "450464"),
    ("--size 8x8 --start 0,6 --strategy warnsdorff", "tour", "0"),
    ("--size 8x8 --start 5,4 --strategy warnsdorff", "tour", "46"),
    ("--size 8x8 --start 0,0", "tour", "3242001"),
    ("--size 8x8 --start 4,2", "tour", "2252109"),
    ("--size 8x8 --start 3,0", "tour", "9152922"),
    ("--size 8x8 --start 0,7", "tour", "251825344"),
    ("--size 8x8 --start 0,1", "tour", "621436529"),
    ("--size 8x8 --start 4,1", "tour", "10501204736"),
    ("--size 8x8 --start 2,5", "tour", "461800880061"),
    ("--size 8x8 --start 2,4", "tour", "154220933712294"),
];

/// Starts on 8×8 that are too far to count in a test: the mean of three independent estimates.
pub const ESTIMATES: &[(&str, f64)] = &[
    ("0,6", 1.2e19),
    ("2,1", 2.38e17),
    ("3,1", 3.32e20),
    ("4,0", 7.44e20),
    ("6,7", 2.85e16),
    ("7,1", 1.57e16),
    ("7,5", 2.36e20),
];

/// The tours that the lecture's program ends with, row by row.
pub const LECTURE_TOURS: &[(&str, &str)] = &[
    (
        "0,0",
        "
  1 38 55 34  3 36 19 22
 54 47  2 37 20 23  4 17
 39 56 33 46 35 18 21 10
 48 53 40 57 24 11 16  5
 59 32 45 52 41 26  9 12
 44 49 58 25 62 15  6 27
 31 60 51 42 29  8 13 64
 50 43 30 61 14 63 28  7
",
    ),
    (
        "4,2",
        "
 47 44 49 34  3 42 19 22
 50 35 46 43 20 23  4 17
 45 48 33  2 41 18 21 10
 36 51 60 55 24 11 16  5
 59 32  1 40 61 26  9 12
 52 37 54 25 56 15  6 27
 31 58 39 62 29  8 13 64
 38 53 30 57 14 63 28  7
",
    ),
    (
        "3,0",
        "
 38 49 56  3 30 41 14  5
 57  2 39 42 55  4 31 12
 50 37 48 29 40 13  6 15
  1 58 43 54 27 32 11 20
 36 51 28 47 62 21 16  7
 59 44 53 26 33 10 19 22
 52 35 46 61 24 63  8 17
 45 60 25 34  9 18 23 64
",
    ),
    (
        "2,4",
        "
 37 50 39 42 35  2 25 10
 40 43 36 49 26 11 22  3
 51 38 41 34  1 24  9 12
 64 33 44 27 48 21  4 23
 45 52 47 60 29  8 13 58
 32 63 28 55 20 59 16  5
 53 46 61 30  7 18 57 14
 62 31 54 19 56 15  6 17
",
    ),
    (
        "0,6",
        "
 35 54 37 50 33 52  1 14
 64 49 34 53 38 15 20 17
 55 36 63 32 51 18 13  2
 48 31 44 39 46 21 16 19
 43 56 47 62 27 12  3 22
 30 59 28 45 40 25  6  9
 57 42 61 26 11  8 23  4
 60 29 58 41 24  5 10  7
",
    ),
];

/// Options, the number of tours, and its source.
pub const TOUR_COUNTS: &[(&str, &str, &str)] = &[
    ("--size 3x4", "16", "OEIS A118067"),
    ("--size 4x4", "0", "OEIS A165134"),
    ("--size 3x8", "792", "OEIS A118067"),
    ("--size 5x5", "1728", "OEIS A165134"),
    ("--size 5x5 --start 0,0", "304", "OEIS A165134"),
    ("--size 5x5 --start 2,2", "64", "OEIS A165134"),
    ("--size 5x6", "37568", "OEIS A306282"),
    ("--size 6x6", "6637920", "OEIS A165134"),
    ("--size 6x6 --start 0,0", "524486", "computed by two independent programs"),
    ("--size 3x10 --closed", "16", "OEIS A070030"),
    ("--size 5x6 --closed", "8", "OEIS A175855"),
    ("--size 6x6 --closed", "9862", "OEIS A001230"),
];
