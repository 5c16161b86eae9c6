//! Going through a JSON list that may be larger than memory, an item at a time.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::de::DeserializeOwned;

use crate::content::files::File;
use crate::diagnostic::Diagnostic;
use crate::import::damaged;
use crate::limits::{self, ONLINE_GAME_BYTES};

pub struct ListReader<'a> {
    file: &'a File,
    text: Box<dyn Read>,
    /// From `at` on, it holds a whole item or the rest of the file.
    window: Vec<u8>,
    at: usize,
    /// How much of the text came before the window.
    passed: u64,
    items: usize,
}

impl<'a> ListReader<'a> {
    pub fn open(file: &'a File) -> Result<Self, Diagnostic> {
        let bytes = fs::File::open(&file.path).map_err(|error| unreadable(file, &error))?;
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
        Ok(Self { file, text: Box::new(text), window: Vec::new(), at: 0, passed: 0, items: 0 })
    }

    /// The next byte that is not white space.
    pub fn peek(&mut self) -> Result<Option<u8>, Diagnostic> {
        loop {
            self.fill()?;
            match self.window.get(self.at) {
                Some(byte) if byte.is_ascii_whitespace() => self.at += 1,
                next => return Ok(next.copied()),
            }
        }
    }

    /// The item, and where it starts in the text. None at the end of the list.
    pub fn next<T: DeserializeOwned>(&mut self) -> Result<Option<(T, u64)>, Diagnostic> {
        let mark = self.peek()?;
        self.at += usize::from(mark.is_some());
        match (mark, self.peek()?) {
            (Some(b'['), Some(b']')) if self.items == 0 => return Ok(None),
            (Some(b'['), _) if self.items == 0 => {}
            (Some(b','), _) if self.items > 0 => {}
            (Some(b']'), None) => return Ok(None),
            _ => return Err(self.damage("its list does not go on or end as it should")),
        }
        let start = self.position();
        let item = self.item()?;
        self.items += 1;
        Ok(Some((item, start)))
    }

    /// `start` is where `next` found an item, and is not behind us.
    pub fn item_at<T: DeserializeOwned>(&mut self, start: u64) -> Result<T, Diagnostic> {
        while self.position() < start && self.peek()?.is_some() {
            self.at = self.window.len().min((start - self.passed) as usize);
        }
        self.fill()?;
        self.item()
    }

    fn item<T: DeserializeOwned>(&mut self) -> Result<T, Diagnostic> {
        let rest = &self.window[self.at..];
        let rest = &rest[..rest.len().min(ONLINE_GAME_BYTES)];
        let mut items = serde_json::Deserializer::from_slice(rest).into_iter();
        match items.next() {
            Some(Ok(item)) => {
                self.at += items.byte_offset();
                Ok(item)
            }
            Some(Err(error)) if !error.is_eof() => Err(self.damage(&format!("{error} from there"))),
            _ if rest.len() < ONLINE_GAME_BYTES => Err(self.damage("it ends within a game")),
            _ => {
                let limit = ONLINE_GAME_BYTES as u64 / limits::MEGABYTE;
                Err(self.damage(&format!("one game is over the limit of {limit} MB")))
            }
        }
    }

    fn fill(&mut self) -> Result<(), Diagnostic> {
        if self.at < ONLINE_GAME_BYTES && !self.window.is_empty() {
            return Ok(());
        }
        self.window.drain(..self.at);
        (self.passed, self.at) = (self.position(), 0);
        let room = 2 * ONLINE_GAME_BYTES - self.window.len();
        let read = self.text.by_ref().take(room as u64).read_to_end(&mut self.window);
        read.map(drop).map_err(|error| unreadable(self.file, &error))
    }

    fn position(&self) -> u64 {
        self.passed + self.at as u64
    }

    fn damage(&self, cause: &str) -> Diagnostic {
        damaged("this export", format!("at byte {}, {cause}", self.position()))
    }
}

fn unreadable(file: &File, error: &io::Error) -> Diagnostic {
    Diagnostic::io("read", Path::new(&file.label), error)
}
