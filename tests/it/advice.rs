//! The `try:` line that ends a refusal.

use crate::support::{meiro, meiro_with};

/// The options that a refusal advises, if any.
fn advised(options: &str, maze: &[u8]) -> Option<String> {
    let ran = meiro(&format!("solve {options}"), maze);
    assert_eq!(ran.status, 2, "{ran:?}");
    Some(ran.err.lines().last()?.strip_prefix("try: ")?.to_owned())
}

#[test]
fn the_advice_is_the_likeliest_reading_and_can_be_pasted() {
    let japanese = encoding_rs::SHIFT_JIS.encode("■■■■■\n■Ｓ□Ｇ■\n■■■■■").0;
    let cases: &[(&str, &[u8], &str, u64)] = &[
        ("", b"######\n#@.k>#\n#.k..#\n######", "--wall '#' --start @ --goal '>'", 3),
        ("", b"######\n#O  X#\n######", "--wall '#' --start O --goal X", 3),
        ("", b"#####\n#S*G#\n# * #\n#####", "--wall '#*'", 0),
        ("", b"######\n#S**G#\n#    #\n######", "--wall '#'", 3),
        ("", b"+------+\n|S||  G|\n| --  -|\n|    | |\n+------+", "--wall '+-|'", 9),
        ("", b"S####G\n.####.\n..kd..", "--wall '#'", 9),
        ("", b"00000\n02110\n00010\n03110\n00000", "--wall 0", 6),
        ("", b"1 1 0 1\n0 1 0 1\n1 1 1 1\n1 0 0 1", "--wall 0 --start 0,0 --goal 3,3", 6),
        (
            "",
            b"-1,-1,-1,-1\n-1,10,0,-1\n-1,0,20,-1\n-1,-1,-1,-1",
            "--wall -1 --start 10 --goal 20",
            2,
        ),
        ("", b"+--+--+\n|p  * |\n+  +  +\n|*  q |\n+--+--+", "--start p --goal q --cost '*=1'", 2),
        ("", b"##  ##\n#    #\n###  #", "--start 2,0 --goal 4,2", 4),
        ("", b"#####\n#S   \n#####", "--goal 4,1", 3),
        (
            "",
            b"m = [[0, 0, 0],\n [0, 1, 0],\n [0, 1, 0]]\nstart = (2, 0)\nend = (0, 2)",
            "--start 0,2 --goal 2,0",
            4,
        ),
        ("", b"+-----+\n|S.#..|\n|..#.G|\n|.....|\n+-----+", "--wall '+-|#'", 7),
        ("", "┌───┐\n│S█G│\n│   │\n└───┘".as_bytes(), "--wall '┌─┐│█└┘'", 4),
        ("", b"0 -1 0\n0 -1 0\n0 0 0", "--wall -1 --start 0,0 --goal 2,2", 4),
        ("", b"0 0 0\n0 1 0\n0 0 0", "--start 0,0 --goal 2,2", 4),
        ("", b"#####\n#1#2#\n#...#\n#####", "--start 1 --goal 2", 4),
        ("", b"m = ['WWWWW', 'WSPPW', 'WWWGW']", "--wall W", 3),
        ("", b"EPEEEE\nEWWWEE\nEWEWWE\nEWEQEE\nEEEEEE", "--wall W --start P --goal Q", 9),
        ("", b"S111\n1111\n111K", "--cost '1=1' --start S --goal K", 5),
        ("", b"#######\n#a b  #\n#S   E#\n#######", "--wall '#'", 4),
        ("", b"PEEWE\nEEWEE\nWWEEQ", "--wall W --start P --goal Q", 0),
        ("", b"WWWW\n\nWS.W\n\nW.GW\n\nWWWW", "--wall W", 2),
        ("", b"SBBWBBB\nBWBWBWB\nBWBBBWB\nBWWWWWB\nBBBWBBG", "--wall W", 14),
        ("", &japanese, "--encoding shift_jis", 2),
        (
            "--wall X",
            include_bytes!("../cases/read/corner-to-corner.txt"),
            "--start 0,0 --goal 6,3",
            15,
        ),
        ("--start 0,0 --goal 3,3", include_bytes!("../cases/read/one-is-floor.txt"), "--wall 0", 6),
    ];
    for &(given, maze, advice, moves) in cases {
        assert_eq!(
            advised(given, maze).as_deref(),
            Some(advice),
            "{}",
            String::from_utf8_lossy(maze)
        );
        let words = shlex::split(&format!("solve --format json {given} {advice}")).unwrap();
        let result = meiro_with(&words.iter().map(String::as_str).collect::<Vec<_>>(), maze).json();
        assert_eq!(result["moves"].as_u64().unwrap_or(0), moves, "{advice}");
    }
}

#[test]
fn the_advice_says_what_it_would_mean() {
    let meaning =
        "'#' is the wall; '.' and 'k' are floor; the route goes from 1,1 to 4,1 in a 6x4 maze";
    meiro("solve", "######\n#@.k>#\n#.k..#\n######").says(2, &[meaning]);
}

#[test]
fn there_is_no_advice_where_no_option_would_read_the_file_rightly() {
    let edges: String = (0..12).map(|node| format!("{node},{}\n", node + 1)).collect();
    for (options, maze) in [
        ("", "131,673,234,103,18\n201,96,342,965,150\n630,803,746,422,111"),
        ("", "Dear reader,\nthis is not a maze at all."),
        ("", "<svg><line x1='0'/></svg>"),
        ("", &edges),
        ("", &format!("[[\n{}]]", "{\"wall\": true},\n".repeat(9))),
        ("", "2 & 0 & 0\n1 & 1 & 1\n3 & 0 & 0"),
        ("", r#"{"walls": ["0,2,4-6,10-14,18-20:0", "7,9:1", "3:1-4", "5,8:2"]}"#),
        ("", "3,1,3,1,2\n2,2,0,3,2\n3,0,1,0,2\n1,1,1,1,0"),
        ("", "Pnuu\nnunu\nunun\nuunQ"),
        ("", "#####\n#S\tG#\n#####"),
        ("", "+--+--+\n|S |##|\n+  +  +\n|    G|\n+--+--+"),
        ("", "  S#\n  # \n   G"),
        ("--start 0,0 --goal 4,2", "11111\n10001\n11111"),
    ] {
        assert_eq!(advised(options, maze.as_bytes()), None, "{maze}");
    }
}
