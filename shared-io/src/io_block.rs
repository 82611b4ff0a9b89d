// ---- I/O block: edit it in shared-io/src/io_block.rs, then run `cargo stamp` ----
/// Streams numbers in and answers out. Bad input gets a one-line error.
#[allow(dead_code)] // No one problem uses all of it.
pub mod io {
    use std::io::{self, BufRead, BufReader, BufWriter, Error, ErrorKind, Read};
    pub use std::io::{Result, Write};
    use std::{env, fmt::Display, ops::RangeInclusive, process};

    const MOST_WORD_BYTES: usize = 1 << 16;
    const NOT_UTF8: &[char] = &['\0', '\u{fffd}'];

    /// Was `--explain` given? Any other argument ends the run.
    pub fn explain_option(problem: &str) -> bool {
        let usage = format!("usage: {} [--explain] < INPUT", problem);
        let help = "\n--explain, the only option, shows a witness under each answer.";
        match env::args_os().skip(1).find(|word| word != "--explain") {
            None => env::args_os().len() > 1,
            Some(word) if word == "--help" => exit(io::stdout(), usage + help, 0),
            Some(_) => exit(io::stderr(), usage, 2),
        }
    }

    /// Runs `solve` on standard input and output. An error loses no answer.
    pub fn run(solve: impl FnOnce(&mut Console) -> Result<()>) {
        let (mut input, mut output) = (io::stdin(), io::stdout());
        let mut console = Console::new(&mut input, &mut output);
        match solve(&mut console).and(console.output.flush()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => exit(io::stderr(), error, 2),
            _ => {}
        }
    }

    fn exit(mut stream: impl Write, text: impl Display, status: i32) -> ! {
        let _ = writeln!(stream, "{}", text);
        process::exit(status)
    }

    /// Any kind of space, a byte-order mark, or Ctrl-Z.
    pub fn is_blank(letter: char) -> bool {
        letter.is_whitespace() || letter == '\u{feff}' || letter == '\u{1a}'
    }

    pub struct Console<'a> {
        pub output: BufWriter<&'a mut dyn Write>,
        input: BufReader<&'a mut dyn Read>,
        text: Vec<u8>, // It ends in a blank.
        has_ended: bool,
        at: usize, // The next byte of `text`, and its line.
        line: usize,
        word_line: usize, // The last word's line.
    }

    impl<'a> Console<'a> {
        pub fn new(input: &'a mut dyn Read, output: &'a mut dyn Write) -> Console<'a> {
            Console {
                output: BufWriter::with_capacity(1 << 15, output),
                input: BufReader::with_capacity(1 << 15, input),
                text: vec![b' '],
                has_ended: false,
                at: 1,
                line: 1,
                word_line: 1,
            }
        }

        /// Skips blanks. Is there another word?
        #[inline(always)]
        pub fn has_more(&mut self) -> Result<bool> {
            loop {
                match self.text.get(self.at) {
                    Some(&byte) if !ends_word(byte) => return Ok(true),
                    Some(&byte) => {
                        let is_lone_lf = byte == b'\n' && self.text[self.at - 1] != b'\r';
                        self.line += usize::from(byte == b'\r' || is_lone_lf);
                        self.at += 1;
                    }
                    None if self.has_ended => return Ok(false),
                    None => self.read_words()?,
                }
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

        /// Takes a case's first number. None at the closing 0 or the input's end.
        pub fn next_case(&mut self, what: &str, most: u64) -> Result<Option<u64>> {
            match self.take()? {
                Some(value) if value <= most => Ok(Some(value).filter(|&value| value > 0)),
                None if self.word().is_empty() => Ok(None),
                _ => Err(self.reject(&format!("{} from 1 to {}, or 0 to end", what, most))),
            }
        }

        /// Takes a word. None unless it is a 64-bit number.
        #[inline(always)]
        pub fn take(&mut self) -> Result<Option<u64>> {
            if !self.has_more()? {
                return Ok(None);
            }
            self.word_line = self.line;
            let (start, mut end, mut value) = (self.at, self.at, 0u64);
            while let Some(&digit @ b'0'..=b'9') = self.text.get(end) {
                value = value.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
                end += 1;
            }
            self.at = end;
            if ends_word(self.text[end]) && end - start <= 19 {
                return Ok(Some(value)); // 19 digits cannot overflow.
            }
            while !ends_word(self.text[self.at]) {
                self.at += 1;
            }
            Ok(String::from_utf8_lossy(self.word()).parse().ok())
        }

        /// The word just taken, as typed. Empty if the input had ended.
        pub fn word(&self) -> &[u8] {
            let mut words = self.text[..self.at].rsplit(|&byte| ends_word(byte));
            words.next().unwrap_or(&[])
        }

        /// The error for when the word just taken is not as `expected`.
        pub fn reject(&self, expected: &str) -> Error {
            let word = String::from_utf8_lossy(self.word());
            let shown: String = word.chars().take(24).collect();
            let found = match &word[..] {
                "" => "the end of the input".into(),
                _ if word.contains(NOT_UTF8) => "UTF-16 or binary data; save it as UTF-8".into(),
                _ if shown.len() < word.len() => format!("{:?}...", shown),
                _ => format!("{:?}", shown),
            };
            let text = format!("line {}: expected {}, found ", self.word_line, expected);
            Error::new(ErrorKind::Other, text + &found)
        }

        /// Waits for a blank, and reads as far as the last blank.
        fn read_words(&mut self) -> Result<()> {
            self.output.flush()?; // Answer before waiting.
            self.text.drain(..self.at - 1); // The last byte may be half of a CRLF.
            self.at = 1;
            let mut end = None;
            while end.is_none() {
                let old = self.text.len();
                let mut more = self.input.fill_buf()?;
                self.has_ended = more.is_empty() || old > MOST_WORD_BYTES;
                if self.has_ended {
                    more = if more.is_empty() { b" " } else { b"? " }; // No number has a `?`.
                }
                self.text.extend(more);
                end = (old + 1..=self.text.len()).rfind(|&end| ends_blank(&self.text[..end]));
                self.text.truncate(end.unwrap_or(self.text.len()));
                self.input.consume(self.text.len() - old);
            }
            if !self.text.is_ascii() {
                let is_wide_blank = |letter| is_blank(letter) && !letter.is_ascii();
                let text = String::from_utf8_lossy(&self.text);
                self.text = text.replace(is_wide_blank, " ").into_bytes();
            }
            Ok(())
        }
    }

    fn ends_word(byte: u8) -> bool {
        byte == b' ' || byte < b' ' && is_blank(byte.into())
    }

    fn ends_blank(text: &[u8]) -> bool {
        String::from_utf8_lossy(&text[text.len().saturating_sub(3)..]).ends_with(is_blank)
    }
}
// ---- End of the I/O block ----
