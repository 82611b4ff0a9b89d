//! Seeded properties of the I/O block.

mod support;

use shared_io::io::{self, Console};
use shared_io::spec::Random;
use std::io::{Read, Write};
use support::seeded;

const BLANKS: [&str; 9] = [
    " ", "\n", "\r\n", "\r", "\t", "\u{a0}", "\u{3000}", "\u{feff}", "\u{1a}",
];

/// Hands its bytes over a few at a time, and must not be asked again once it has ended.
struct Dribble<'a> {
    bytes: Option<&'a [u8]>,
    most: usize,
    random: Random,
}

impl Read for Dribble<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut bytes = self
            .bytes
            .expect("a terminal would wait here, after Ctrl-D");
        let length = buffer.len().min(1 + self.random.index(self.most));
        let read = bytes.read(&mut buffer[..length])?;
        self.bytes = Some(bytes).filter(|_| read > 0);
        Ok(read)
    }
}

/// Prints each number. That fails, at the end of the input if not before: returns the output and the error.
fn echo(mut input: impl Read) -> (String, String) {
    let mut output = Vec::new();
    let mut console = Console::new(&mut input, &mut output);
    let error = loop {
        match console.number("a number", 0..=u64::MAX) {
            Ok(number) => write!(console.output, "{number} ").unwrap(),
            Err(error) => break error.to_string(),
        }
    };
    drop(console);
    (String::from_utf8(output).unwrap(), error)
}

/// The result, which must be the same however the bytes are cut into reads.
fn echoed(bytes: &[u8]) -> (String, String) {
    let whole = echo(bytes);
    for most in [1, 3, 11, 5000] {
        let dribble = Dribble {
            bytes: Some(bytes),
            most,
            random: Random::new(bytes.len() as u64),
        };
        assert_eq!(echo(dribble), whole, "on {}", bytes.escape_ascii());
    }
    whole
}

/// Numbers of every length in every spelling, and what `echo` should print for them.
fn numbers(random: &mut Random, count: usize) -> (String, String) {
    let (mut text, mut printed) = (
        random.pick(&["", "\u{feff}", "\n"]).to_string(),
        String::new(),
    );
    for _ in 0..count {
        let number = random.bits() >> random.index(64);
        text += &format!(
            "{}{number}",
            random.pick(&["", "", "", "+", "0", "+000000000000000000000"])
        );
        printed += &format!("{number} ");
        for _ in 0..random.pick(&[1, 1, 1, 3]) {
            let choices = random.pick(&[2, BLANKS.len()]);
            text += random.pick(&BLANKS[..choices]);
        }
    }
    (text, printed)
}

fn last_line(text: &str) -> usize {
    text.replace("\r\n", "\n").split(['\r', '\n']).count()
}

#[test]
fn numbers_are_read_whatever_the_blanks_between_them() {
    for (text, printed) in [
        seeded(2000, |random| numbers(random, 9)),
        seeded(5, |random| numbers(random, 9000)),
    ]
    .concat()
    {
        let words = text.trim_end_matches(|letter: char| !letter.is_ascii_digit());
        let error = format!(
            "line {}: expected a number from 0 to {}, found the end of the input",
            last_line(words),
            u64::MAX
        );
        assert_eq!(echoed(text.as_bytes()), (printed.clone(), error.clone()));
        assert_eq!(echoed(words.as_bytes()), (printed, error));
    }
}

#[test]
fn a_bad_word_is_named_with_its_line_and_earlier_answers_stay() {
    let mut random = Random::new(1);
    for (text, printed) in seeded(2000, |random| numbers(random, 5)) {
        let bad = random.pick(&[
            "-1",
            "4,5",
            "1.0",
            "x",
            "1e3",
            "+",
            "++1",
            "1+",
            "12:",
            "/",
            "18446744073709551616",
            "\u{ff11}",
            "1\u{b7}",
        ]);
        let (output, error) = echoed(format!("{text}{bad} 1 2 3 4 5\n").as_bytes());
        assert_eq!(output, printed);
        assert!(
            error.starts_with(&format!("line {}: ", last_line(&text)))
                && error.ends_with(&format!("found {bad:?}")),
            "{error}"
        );
    }
}

#[test]
fn no_byte_but_a_digit_or_a_blank_passes_inside_a_number() {
    for byte in
        (0..=255u8).filter(|byte| !byte.is_ascii_digit() && !b" \n\r\t\x0b\x0c\x1a".contains(byte))
    {
        for place in 1..10 {
            let mut bytes = b"1 123456789 1 1 1 1 1".to_vec();
            bytes.splice(2 + place..11, [byte]);
            assert_eq!(echoed(&bytes).0, "1 ", "on {}", bytes.escape_ascii());
        }
    }
}

#[test]
fn any_bytes_give_one_short_line_and_never_a_panic() {
    let scrap = |random: &mut Random| match random.index(8) {
        0 => vec![random.bits() as u8],
        1 => random
            .pick(&BLANKS)
            .bytes()
            .take(1 + random.index(2))
            .collect(),
        2 if random.one_in(10) => vec![b'0'; 4090 + random.index(12)],
        2..=4 => random.pick(&BLANKS).into(),
        _ => random.index(100_000).to_string().into(),
    };
    for bytes in seeded(5000, |random| {
        (0..random.index(30))
            .flat_map(|_| scrap(random))
            .collect::<Vec<u8>>()
    }) {
        let error = echoed(&bytes).1;
        assert!(
            error.starts_with("line ") && error.len() < 250 && !error.contains(char::is_control),
            "{error}"
        );
    }
}

#[test]
fn an_endless_word_is_refused_before_much_of_it_is_read() {
    for (byte, found) in [(b'7', "\"777"), (b'0', "\"000"), (0xe3, "UTF-16 or binary")] {
        let mut endless = std::io::repeat(byte).take(1 << 30);
        let (output, error) = echo(b"5\n".chain(&mut endless));
        assert_eq!(output, "5 ");
        assert!(
            error.starts_with("line 2: ") && error.contains(found),
            "{error}"
        );
        assert!((1 << 30) - endless.limit() < 1 << 18);
    }
}

#[test]
fn a_number_is_taken_as_soon_as_any_blank_has_ended_it() {
    struct Waits;
    impl Read for Waits {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(std::io::Error::other("it waits"))
        }
    }
    for blank in BLANKS {
        let text = format!("12{blank}").repeat(100_000);
        let (output, error) = echo(text.as_bytes().chain(Waits));
        assert!(output == "12 ".repeat(100_000) && error == "it waits");
    }
}

#[test]
fn utf16_is_named_with_or_without_its_mark() {
    for text in ["\u{feff}12 3\r\n", "12 3\r\n", "\r\n1\r\n"] {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert!(
                echoed(&text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>())
                    .1
                    .contains("UTF-16")
            );
        }
    }
}
