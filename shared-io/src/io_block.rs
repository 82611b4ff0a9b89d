// ---- I/O block: edit it in shared-io/src/io_block.rs, then run `cargo stamp` ----
/// Streams numbers in and answers out. Bad input gets one line on standard error.
#[allow(dead_code)] // No one problem uses all of it.
pub mod io {
    use std::io::{self, BufRead, BufReader, BufWriter, Error, ErrorKind, Read};
    pub use std::io::{Result, Write};
    use std::ops::RangeInclusive;
    use std::{env, process};

    const BUFFER_BYTES: usize = 1 << 15;
    const MOST_LINE_BYTES: u64 = 64 << 20;
    /// No number of this many digits overflows 64 bits.
    const SAFE_DIGITS: usize = 19;

    /// Was `--explain` given? Any other argument prints the usage and exits.
    pub fn explain_option(problem: &str) -> bool {
        let usage = format!("usage: {} [--explain] < INPUT", problem);
        let help = "--explain, the only option, shows a witness under each answer.";
        match env::args_os().skip(1).find(|word| word != "--explain") {
            None => env::args_os().len() > 1,
            Some(word) if word == "--help" => exit(io::stdout(), &[&usage, help], 0),
            Some(_) => exit(io::stderr(), &[&usage], 2),
        }
    }

    /// Runs `solve` on standard input and output. Answers given before an error stay.
    pub fn run(solve: impl FnOnce(&mut Console) -> Result<()>) {
        let (mut input, mut output) = (io::stdin(), io::stdout());
        let mut console = Console::new(&mut input, &mut output);
        if let Err(error) = solve(&mut console).and(console.output.flush()) {
            if error.kind() != ErrorKind::BrokenPipe {
                exit(io::stderr(), &[&error.to_string()], 2);
            }
        }
    }

    fn exit(mut stream: impl Write, lines: &[&str], status: i32) -> ! {
        let _ = writeln!(stream, "{}", lines.join("\n"));
        process::exit(status)
    }

    /// Any kind of space, a byte-order mark, or Ctrl-Z.
    pub fn is_blank(letter: char) -> bool {
        letter.is_whitespace() || letter == '\u{feff}' || letter == '\u{1a}'
    }

    pub struct Console<'a> {
        pub output: BufWriter<&'a mut dyn Write>,
        input: BufReader<&'a mut dyn Read>,
        line: Vec<u8>,
        at: usize, // The next byte of `line`, and its line's number.
        line_number: usize,
        word_start: usize, // The word just taken, and its line's number.
        word_line_number: usize,
    }

    impl<'a> Console<'a> {
        pub fn new(input: &'a mut dyn Read, output: &'a mut dyn Write) -> Console<'a> {
            Console {
                output: BufWriter::with_capacity(BUFFER_BYTES, output),
                input: BufReader::with_capacity(BUFFER_BYTES, input),
                line: vec![b'\n'],
                at: 1,
                line_number: 1,
                word_start: 0,
                word_line_number: 1,
            }
        }

        /// Skips blanks. Is there another word?
        #[inline(always)]
        pub fn has_more(&mut self) -> Result<bool> {
            loop {
                while let Some(&byte) = self.line.get(self.at) {
                    if !ends_word(byte) {
                        return Ok(true);
                    }
                    self.at += 1;
                    if byte == b'\n' || byte == b'\r' && self.line.get(self.at) != Some(&b'\n') {
                        self.line_number += 1;
                    }
                }
                if self.line.last() != Some(&b'\n') {
                    return Ok(false); // Only the input's last line has no line feed.
                }
                self.read_line()?;
            }
        }

        /// Takes a number in `range`; `what` names it in the error, as in "a piece length".
        #[inline(always)]
        pub fn number(&mut self, what: &str, range: RangeInclusive<u64>) -> Result<u64> {
            let (least, most) = range.into_inner();
            match self.take()? {
                Some(value) if least <= value && value <= most => Ok(value),
                _ => Err(self.reject(&format!("{} from {} to {}", what, least, most))),
            }
        }

        /// Takes the number that opens a case. None at the closing 0 or the end of the input.
        pub fn next_case(&mut self, what: &str, most: u64) -> Result<Option<u64>> {
            match self.take()? {
                Some(value) if value <= most => Ok(Some(value).filter(|&value| value > 0)),
                None if self.word().is_empty() => Ok(None),
                _ => Err(self.reject(&format!("{} from 1 to {}, or 0 to end", what, most))),
            }
        }

        /// Takes a word and returns its value, if it is a 64-bit number.
        #[inline(always)]
        pub fn take(&mut self) -> Result<Option<u64>> {
            if self.has_more()? {
                self.word_line_number = self.line_number;
            }
            let (start, mut end, mut value): (usize, usize, u64) = (self.at, self.at, 0);
            while let Some(&digit @ b'0'..=b'9') = self.line.get(end) {
                value = value.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
                end += 1;
            }
            let rest = self.line[end..].iter();
            let others: usize = rest.take_while(|&&byte| !ends_word(byte)).count();
            self.word_start = start;
            self.at = end + others;
            if others == 0 && start < end && end - start <= SAFE_DIGITS {
                return Ok(Some(value));
            }
            Ok(String::from_utf8_lossy(self.word()).parse().ok())
        }

        /// The word just taken, as typed. Empty if the input had ended.
        pub fn word(&self) -> &[u8] {
            &self.line[self.word_start..self.at]
        }

        /// The error for finding the word just taken where `expected` should be.
        #[cold]
        pub fn reject(&self, expected: &str) -> Error {
            let word = String::from_utf8_lossy(self.word());
            let shown: String = word.chars().take(24).collect();
            let found: String = match &word[..] {
                "" => "the end of the input".into(),
                // UTF-16 has a zero byte beside each digit.
                _ if self.line.contains(&0) => "UTF-16 or binary data; save it as UTF-8".into(),
                _ if shown.len() < word.len() => format!("{:?}...", shown),
                _ => format!("{:?}", shown),
            };
            complaint(self.word_line_number, expected, &found)
        }

        fn read_line(&mut self) -> Result<()> {
            if !self.input.buffer().contains(&b'\n') {
                self.output.flush()?; // The answers go out first, since this read may wait.
            }
            self.line.clear();
            self.at = 0;
            let mut input = self.input.by_ref().take(MOST_LINE_BYTES + 1);
            if input.read_until(b'\n', &mut self.line)? as u64 > MOST_LINE_BYTES {
                return Err(complaint(self.line_number, "a line of up to 64 MB", "more"));
            }
            if !self.line.is_ascii() {
                let is_wide_blank = |letter: char| is_blank(letter) && !letter.is_ascii();
                let text = String::from_utf8_lossy(&self.line);
                self.line = text.replace(is_wide_blank, " ").into_bytes();
            }
            Ok(())
        }
    }

    #[inline(always)]
    fn ends_word(byte: u8) -> bool {
        byte <= b' ' && is_blank(byte.into())
    }

    fn complaint(line: usize, expected: &str, found: &str) -> Error {
        let text = format!("line {}: expected {}, found {}", line, expected, found);
        Error::new(ErrorKind::InvalidData, text)
    }
}
// ---- End of the I/O block ----
