// ---- I/O block: edit it in shared-io/src/io_block.rs, then run `cargo stamp` ----
/// Streams numbers in and answers out. Bad input gets one line on standard error.
#[allow(dead_code)] // No one problem uses all of it.
pub mod io {
    use std::io::{self, BufRead, BufReader, BufWriter, Error, ErrorKind, Read};
    pub use std::io::{Result, Write};
    use std::ops::RangeInclusive;
    use std::{env, process};

    const MOST_LINE_BYTES: u64 = 64 << 20;
    const NOT_UTF8: &[char] = &['\0', '\u{fffd}'];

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
        text: Vec<u8>,
        at: usize, // The next byte of `text`, and its line.
        line: usize,
        word_start: usize, // The word just taken, and its line.
        word_line: usize,
    }

    impl<'a> Console<'a> {
        pub fn new(input: &'a mut dyn Read, output: &'a mut dyn Write) -> Console<'a> {
            Console {
                output: BufWriter::with_capacity(1 << 15, output),
                input: BufReader::with_capacity(1 << 15, input),
                text: vec![b'\n'],
                at: 1,
                line: 1,
                word_start: 0,
                word_line: 1,
            }
        }

        /// Skips blanks. Is there another word?
        #[inline(always)]
        pub fn has_more(&mut self) -> Result<bool> {
            loop {
                while let Some(&byte) = self.text.get(self.at) {
                    if !ends_word(byte) {
                        return Ok(true);
                    }
                    self.at += 1;
                    if byte == b'\n' || byte == b'\r' && self.text.get(self.at) != Some(&b'\n') {
                        self.line += 1;
                    }
                }
                if self.text.last() != Some(&b'\n') {
                    return Ok(false); // Only the input's last line has no line feed.
                }
                self.read_lines()?;
            }
        }

        /// Takes a number in `range`; `what` names it in the error.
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
                self.word_line = self.line;
            }
            let (start, mut end, mut value): (usize, usize, u64) = (self.at, self.at, 0);
            while let Some(&digit @ b'0'..=b'9') = self.text.get(end) {
                value = value.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
                end += 1;
            }
            self.word_start = start;
            self.at = end;
            let is_whole: bool = self.text.get(end).map_or(false, |&byte| ends_word(byte));
            if is_whole && end - start <= 19 {
                return Ok(Some(value)); // So few digits cannot overflow.
            }
            while self.at < self.text.len() && !ends_word(self.text[self.at]) {
                self.at += 1;
            }
            Ok(String::from_utf8_lossy(self.word()).parse().ok())
        }

        /// The word just taken, as typed. Empty if the input had ended.
        pub fn word(&self) -> &[u8] {
            &self.text[self.word_start..self.at]
        }

        /// The error for finding the word just taken where `expected` should be.
        pub fn reject(&self, expected: &str) -> Error {
            let word = String::from_utf8_lossy(self.word());
            let shown: String = word.chars().take(24).collect();
            let found: String = match &word[..] {
                "" => "the end of the input".into(),
                _ if word.contains(NOT_UTF8) => "UTF-16 or binary data; save it as UTF-8".into(),
                _ if shown.len() < word.len() => format!("{:?}...", shown),
                _ => format!("{:?}", shown),
            };
            complaint(self.word_line, expected, &found)
        }

        /// Waits for one line, and also takes the whole lines that came with it.
        fn read_lines(&mut self) -> Result<()> {
            self.output.flush()?; // The answers go out before we wait.
            self.text.clear();
            self.at = 0;
            let mut input = self.input.by_ref().take(MOST_LINE_BYTES + 1);
            if input.read_until(b'\n', &mut self.text)? as u64 > MOST_LINE_BYTES {
                return Err(complaint(self.line, "a line of up to 64 MB", "more"));
            }
            if let Some(end) = self.input.buffer().iter().rposition(|&byte| byte == b'\n') {
                self.text.extend_from_slice(&self.input.buffer()[..=end]);
                self.input.consume(end + 1);
            }
            if !self.text.is_ascii() {
                let is_wide_blank = |letter: char| is_blank(letter) && !letter.is_ascii();
                let text = String::from_utf8_lossy(&self.text);
                self.text = text.replace(is_wide_blank, " ").into_bytes();
            }
            Ok(())
        }
    }

    fn ends_word(byte: u8) -> bool {
        byte == b' ' || byte < b' ' && is_blank(byte.into())
    }

    fn complaint(line: usize, expected: &str, found: &str) -> Error {
        let text = format!("line {}: expected {}, found {}", line, expected, found);
        Error::new(ErrorKind::InvalidData, text)
    }
}
// ---- End of the I/O block ----
