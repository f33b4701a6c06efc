use std::fmt::Write;

use proptest::prelude::*;
use snake_core::Problem;
use snake_core::snake::Record;
use snake_core::text::{self, ArrayReader, Case, ErrorKind, Source, TextError, read_cases};

fn in_chunks(bytes: &[u8], size: usize) -> Source<'_> {
    let mut source = text::source(bytes);
    Box::new(move |buffer| {
        let length = buffer.len().min(size);
        source(&mut buffer[..length])
    })
}

pub(crate) fn arrays(source: Source) -> Result<Vec<Vec<u32>>, TextError> {
    ArrayReader::new(source, None)?.map(|case| Ok(case?.value)).collect()
}

pub(crate) fn first_array(text: &str) -> Result<Case<Vec<u32>>, TextError> {
    ArrayReader::new(text::source(text), None)?.next().unwrap()
}

/// The one array in `text`.
fn read_array(text: &str) -> Result<Vec<u32>, TextError> {
    let [nums] = arrays(text::source(text))?.try_into().expect(text);
    Ok(nums)
}

/// The one case in `text`.
pub(crate) fn read_case(text: &str) -> Result<Record, TextError> {
    let [case] = read_cases(text::source(text), None)?.cases.try_into().expect(text);
    Ok(case.value)
}

/// The samples in a fixture, where a line of `---` parts them.
fn samples(fixture: &str) -> impl Iterator<Item = &str> {
    fixture.split("\n---\n")
}

fn refusals<T: std::fmt::Debug>(
    fixture: &str,
    read: impl Fn(&str) -> Result<T, TextError>,
) -> String {
    let mut report = String::new();
    for sample in samples(fixture) {
        let error = read(sample).expect_err(sample);
        writeln!(report, "{}\n  => {error}\n", sample.trim_end()).unwrap();
    }
    report
}

#[test]
fn the_version_of_something_else_is_no_snake_case() {
    for other in [
        "[package]\nname = \"katas\"\nversion = \"0.29\"\n",
        "# A lock file\nversion = 4\n",
        "---\ntitle: Sprünge\nversion: 1.2\n---\n",
        "{\n  \"version\": \"2.0.0\",\n  \"private\": true\n}\n",
    ] {
        assert_eq!(read_case(other).unwrap_err().kind, ErrorKind::NoCase, "{other}");
        assert_eq!(read_array(other).unwrap_err().kind, ErrorKind::NoCase, "{other}");
        assert_eq!(read_array(&format!("{other}steine = [3, 1, 0, 2]\n")), Ok(vec![3, 1, 0, 2]));
    }
}

#[test]
fn every_way_to_write_an_array_gives_the_same_one() {
    for sample in samples(include_str!("../fixtures/arrays.txt")) {
        let utf16 =
            |order: fn(u16) -> [u8; 2]| sample.encode_utf16().flat_map(order).collect::<Vec<u8>>();
        let mut saved = vec![
            sample.into(),
            sample.replace('\n', "\r\n").into(),
            sample.replace('\n', "\r").into(),
        ];
        saved.extend([
            format!("\u{feff}{sample}\n\n").into_bytes(),
            [&[0xff, 0xfe], &utf16(u16::to_le_bytes)[..]].concat(),
        ]);
        saved.push([&[0xfe, 0xff], &utf16(u16::to_be_bytes)[..]].concat());
        assert_eq!(text::problem_of(sample), Problem::Jump, "{sample}");
        assert_eq!(first_array(sample).expect(sample).warnings, [""; 0], "{sample}");
        for bytes in saved {
            assert_eq!(arrays(text::source(&bytes)), Ok(vec![vec![2, 3, 1, 1, 4]]), "{sample}");
        }
    }
}

#[test]
fn every_way_to_write_a_case_gives_the_same_one() {
    let read = |text: &str| {
        let cases = read_cases(text::source(text), None)?.cases;
        Ok::<Vec<_>, TextError>(
            cases.into_iter().map(|case| Case { mention: None, ..case }).collect(),
        )
    };
    let plain = read(r#"{"width":3,"height":2,"food":[[1,2],[0,1]],"moves":"RDR"}"#).unwrap();
    assert_eq!(plain[0].value.finish().score(), 1);
    for sample in samples(include_str!("../fixtures/cases.txt")) {
        assert_eq!(read(sample).as_ref(), Ok(&plain), "{sample}");
        assert_eq!(text::problem_of(sample), Problem::Snake, "{sample}");
        assert_eq!(read(&sample.replace('\n', "\r\n")).as_ref(), Ok(&plain), "{sample}");
    }
}

#[test]
fn bad_arrays_are_refused_with_their_place_and_cause() {
    let read = |sample: &str| arrays(text::source(sample.as_bytes()));
    insta::assert_snapshot!(refusals(include_str!("../fixtures/bad-arrays.txt"), read));
}

#[test]
fn bad_cases_are_refused_with_their_place_and_cause() {
    insta::assert_snapshot!(refusals(include_str!("../fixtures/bad-cases.txt"), read_case));
}

#[test]
fn several_arrays_are_read_in_order() {
    let samples = [
        "[[1,2],[3]]",
        "[1,2] [3]",
        "2\n[1,2]\n1\n[3]",
        "2\n1 2\n1\n3",
        "2\n2\n1 2\n1\n3",
        "[1,2]\nOutput: 1\n[3]\nOutput: 0",
        "nums,path\n\"[1,2]\",\"[0,1]\"\n[3],[0]",
        r#"[{"nums":[1,2],"path":[0,1]},{"nums":[3],"expected":0}]"#,
        "Example 1:\nInput: nums = [1,2]\nOutput: 1\nExplanation: go to [0,1]\nExample 2:\nInput: nums = [3]",
    ];
    for sample in samples {
        assert_eq!(
            arrays(text::source(sample.as_bytes())),
            Ok(vec![vec![1, 2], vec![3]]),
            "{sample}"
        );
    }
}

#[test]
fn a_contest_may_start_with_arrays_of_one_cell() {
    let expected = Ok(vec![vec![7], vec![0], vec![1, 2]]);
    for contest in ["3\n1\n7\n1\n0\n2\n1 2", "1\n7\n1\n0\n2\n1 2"] {
        assert_eq!(arrays(text::source(contest)), expected);
    }
}

#[test]
fn an_output_for_several_arrays_is_not_held_against_the_last() {
    let text = "Input\n2\n2\n1 1\n2\n0 1\nOutput\n1\n-1";
    for case in ArrayReader::new(text::source(text), None).unwrap() {
        assert_eq!(case.unwrap().warnings, [""; 0]);
    }
}

#[test]
fn short_rows_of_a_table_of_tests_are_read_with_the_long_ones() {
    let table = "seen = [0]\ncases = [\n    ([1], 0),\n    ([2, 0, 1], 1),\n    ([1, 5], 1),\n]\n";
    assert_eq!(
        arrays(text::source(table.as_bytes())),
        Ok(vec![vec![1], vec![2, 0, 1], vec![1, 5]])
    );
}

#[test]
fn a_move_inside_a_constructors_brackets_is_not_made() {
    assert!(read_case("g = SnakeGame(3, 2, [[1, 2], [g.move('R')]])").is_err());
    assert!(read_case("g = SnakeGame(3, 2, [])\ng.move(g.move('R'))").is_err());
    let commented = read_case("g = SnakeGame(3, 2, [] /* g.move('R') */)\ng.move('D')").unwrap();
    assert_eq!(commented.letters(), "D");
}

#[test]
fn a_missing_bracket_is_blamed_on_the_one_that_it_should_close() {
    let whole = r#"[[3,2,[[1,2],[0,1]]],["R"],["D"]]"#;
    for (missing, blamed) in [(11, 7), (18, 1), (25, 21), (32, 0)] {
        let text = [&whole[..missing], &whole[missing + 1..]].concat();
        assert_eq!(read_case(&text).unwrap_err().column, blamed + 1, "{text}");
    }
    for (text, column) in [("[[9,[1]]", 2), ("Input: [9,1\nOutput: 1\nInput: [2,3]", 8)] {
        let error = read_array(text).unwrap_err();
        assert_eq!((&*error.cause, error.column), ("this is never closed with `]`", column));
    }
}

#[test]
fn a_broken_case_is_still_told_by_its_problem() {
    for snake in ["[[3,2,[]],[X]]", "width = 3", "[\"SnakeGame\",\"move\"]"] {
        assert_eq!(text::problem_of(snake), Problem::Snake, "{snake}");
    }
    for jump in ["[2,-3]", "", "snake-like: 1 2 x", "[[1,2],[3"] {
        assert_eq!(text::problem_of(jump), Problem::Jump, "{jump}");
    }
}

#[test]
fn an_error_names_a_legacy_encoding() {
    let (bytes, ..) = encoding_rs::BIG5.encode("輸入：[2,三]");
    let error = arrays(text::source(&bytes)).unwrap_err();
    assert_eq!(error.cause, "`三` is not a number (read as Big5)");
}

#[test]
fn brackets_nest_32_deep_and_no_more() {
    let nested =
        |inside: &str, more: usize| format!("{}{inside}{}", "[".repeat(more), "]".repeat(more));
    for (depth, is_allowed) in [(32, true), (33, false)] {
        assert_eq!(read_array(&nested("1", depth)).is_ok(), is_allowed);
        assert_eq!(read_array(&format!("Input: {}", nested("1", depth))).is_ok(), is_allowed);
    }
}

#[test]
fn faults_in_quotations_do_not_add_up_to_a_depth() {
    let text = format!("Title\n{}Input: [2,3,1]", "\"[1,x]\"\n".repeat(40));
    assert_eq!(read_array(&text), Ok(vec![2, 3, 1]));
}

#[test]
fn a_fault_far_into_a_file_has_its_true_place() {
    let error = read_array(&format!("[\n{}\n{}x]", "12,\n".repeat(50_000), "7,".repeat(90_000)))
        .unwrap_err();
    assert_eq!((error.line, error.column, &error.excerpt[error.span]), (50_003, 180_001, "x"));
}

#[test]
fn long_data_of_every_shape_is_streamed_whole() {
    let nums: Vec<u32> = (0..150_000).map(|index| index % 1234).collect();
    let joined = |gap: &str| nums.iter().map(u32::to_string).collect::<Vec<_>>().join(gap);
    for text in [
        format!("nums = [{}]", joined(", ")),
        format!("{}\r\n{}", nums.len(), joined(" ")),
        format!("My river\r\n{}", joined("\r\n")),
        format!("\"{}\"", joined("\",\"")),
        format!("note,nums\nx,{}", joined("\n\"a\nb\",")),
        format!("Input: [{}]\nExplanation: none", joined(",")),
    ] {
        assert!(read_array(&text) == Ok(nums.clone()), "{text:.30}");
    }
    let many = arrays(text::source(format!("[{}]", joined("]\n[")).as_bytes())).unwrap();
    assert!(many.len() == nums.len() && many.concat() == nums);
    let unclosed = read_array(&format!("\n [{}", joined(",\n"))).unwrap_err();
    assert_eq!((unclosed.line, unclosed.column), (2, 2));
}

#[test]
fn a_slip_is_refused_wherever_it_is_in_a_long_row() {
    for slip in
        ["", " ", "\n", "1\n2", "-1", "07", "1.5", "1 2", "1;2", "1/2", "1:2", "4é", "4294967296"]
    {
        for gap in [",", ", ", ",\n\t"] {
            for place in 2..80 {
                let mut row = vec!["12"; 160];
                row[place] = slip;
                let read = read_array(&format!("nums = [{}]", row.join(gap)));
                assert!(read.is_err(), "{slip:?} at {place}, after {gap:?}");
            }
        }
    }
}

#[test]
fn the_old_end_of_file_mark_is_ignored_in_plain_ascii_too() {
    assert_eq!(read_array("1 2\n\u{1a}"), Ok(vec![1, 2]));
}

#[test]
fn a_source_that_fails_says_so_and_gives_no_case() {
    let failing = |text: &'static str| {
        let mut source = text::source(text.as_bytes());
        Box::new(move |buffer: &mut [u8]| match source(buffer)? {
            0 => Err("the disk is gone".into()),
            length => Ok(length),
        })
    };
    let errors = [
        arrays(failing("2 3 1")).unwrap_err(),
        read_cases(failing("width=3 height=2 food=[] moves=RD"), None).unwrap_err(),
        text::read_level(failing("..\n.."), false).unwrap_err(),
    ];
    for error in errors {
        assert!(
            error.kind == ErrorKind::ReadFailure && error.cause == "the disk is gone",
            "{error}"
        );
    }
}

#[test]
fn endless_text_is_refused() {
    let endless = |byte| {
        Box::new(move |buffer: &mut [u8]| {
            buffer.fill(byte);
            Ok(buffer.len())
        })
    };
    for byte in *b"\0 \ny#[9" {
        assert!(arrays(endless(byte)).is_err(), "{byte}");
    }
    assert!(read_cases(endless(b' '), None).unwrap_err().cause.contains("32 MiB"));
}

fn scraps() -> impl Strategy<Value = String> {
    let pieces = "[|]|[[|]]|####|i,nums\n|```|{\"nums\":|{|}|(|)|,|, |;| |\n|\r\n|\t|\"|'|:|=|-|.|#|//|/*|*/|*|\\|0|1|7|25|4294967296|1e3|nums|Input|Output|\
                  SnakeGame|move|\"R\"|width|height|food|moves|seed|null|vec!|，|輸入|é|\u{feff}|\0|[3,2,[[1,2]]]|1,2,3,4,5,6,";
    let piece = prop::sample::select(pieces.split('|').collect::<Vec<_>>());
    let run = (piece, prop_oneof![30 => Just(1), 1 => 1..1500usize])
        .prop_map(|(piece, times)| piece.repeat(times));
    prop::collection::vec(run, 0..24).prop_map(|runs| runs.concat())
}

proptest! {
    #![proptest_config(super::seeded(3000))]

    #[test]
    fn any_chunking_of_any_text_gives_the_same_result(text in scraps(), size in 1..40usize) {
        let bytes = text.as_bytes();
        prop_assert_eq!(arrays(in_chunks(bytes, size)), arrays(text::source(bytes)));
        prop_assert_eq!(read_cases(in_chunks(bytes, size), None), read_cases(text::source(bytes), None));
    }

    #[test]
    fn an_error_can_always_be_shown(text in scraps(), bytes: Vec<u8>) {
        let errors = [
            arrays(text::source(&text)).err(),
            read_cases(text::source(&text), None).err(),
            text::read_cells(&text).err(),
            text::read_moves(&text).err(),
            arrays(text::source(&bytes)).err(),
            read_cases(text::source(&bytes), None).err(),
        ];
        for error in errors.into_iter().flatten() {
            prop_assert!(error.excerpt.get(error.span).is_some());
            prop_assert!(!(error.excerpt + &error.cause).contains(char::is_control));
        }
    }

    #[test]
    fn numbers_of_any_length_survive_the_fast_path(
        nums in prop::collection::vec((any::<u32>(), 0..32u32).prop_map(|(bits, shift)| bits >> shift), 3..200),
        gap in prop::sample::select(vec![",", ", ", " ", "\n", "\t", ",\n    ", "; "]),
        brackets: bool,
    ) {
        let row = nums.iter().map(u32::to_string).collect::<Vec<_>>().join(gap);
        prop_assert_eq!(read_array(&if brackets { format!("[{row}]") } else { row })?, nums);
    }
}
