//! Table files: a header, the packed blocks, and a checksum of both.
//!
//! `DIR/VARIANT/hands-M-O-winner-W.KIND` is about the positions in which the mover has M men in hand,
//! the other side O, and the winner W men on the board. An entry of the kind `wins` or `losses` is a
//! bit that says whether the side to move wins, or loses. One of `distances` is a byte with half the
//! plies to the end of a loss; a win's distance follows from its moves.
//!
//! | Bytes | Hold |
//! |---|---|
//! | 0–7 | `MERELSTB` |
//! | 8 | the format version, 1 |
//! | 9 | the kind: 0, 1 or 2 in the order above |
//! | 10–13 | M, O, W, and the most men of the loser that the file covers |
//! | 16–31 | the variant's id, padded with zeros |
//! | 32 on | a block for each class in the order of the engine's `Classes`, padded to a multiple of 64 entries |
//! | last 4 | the CRC-32 of all before, little-endian |
//!
//! In a block the free points are numbered, those of the second ring first. The sets of at most the
//! covered size stand in the order of their bit patterns, the lowest bit of a byte first.
//!
//! A file is renamed into place when it is whole, and its checksum is checked before its first use.

mod packing;

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use memmap2::Mmap;
use merels_engine::Variant;
use rayon::prelude::*;

pub use packing::Packing;

use crate::{
    SolveError, TableError,
    geometry::Geometry,
    sweep::Dense,
    table_id::{Claim, TableId},
};

const MAGIC: &[u8; 8] = b"MERELSTB";
const VERSION: u8 = 1;
const HEADER_BYTES: usize = 32;
const MOST_MEN_AT: usize = 13;
const CHECKSUM_BYTES: usize = 4;

/// What a file holds for each position of its table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// A bit for the table's claim.
    Claims,
    /// A byte of half the plies to the end, where the position is lost.
    Distances,
}

/// The files of one variant.
pub struct TableFiles {
    pub dir: PathBuf,
    pub variant: Variant,
    pub geometry: Geometry,
}

/// A file whose header, length and checksum were found right.
pub struct TableFile {
    map: Mmap,
    packing: Packing,
    pub most_men: u8,
}

impl TableFiles {
    pub fn new(root: &Path, variant: Variant) -> Self {
        Self {
            dir: root.join(variant.id()),
            variant,
            geometry: Geometry::new(variant.board()),
        }
    }

    pub fn path(&self, id: TableId, content: Content) -> PathBuf {
        self.dir
            .join(id.stem())
            .with_extension(["wins", "losses", "distances"][usize::from(kind(id, content))])
    }

    pub fn packing(&self, id: TableId, most_men: u8) -> Packing {
        Packing::new(self.geometry.variables(id.winner_men), most_men)
    }

    pub fn file_bytes(&self, id: TableId, content: Content, packing: &Packing) -> usize {
        let entries = self.geometry.blocks(id.winner_men) * packing.block_len();
        HEADER_BYTES + entries / if content == Content::Claims { 8 } else { 1 } + CHECKSUM_BYTES
    }

    fn header(&self, id: TableId, content: Content, most_men: u8) -> Vec<u8> {
        let fields = [
            VERSION,
            kind(id, content),
            id.hands[0],
            id.hands[1],
            id.winner_men,
            most_men,
            0,
            0,
        ];
        let mut header = [MAGIC, &fields, self.variant.id().as_bytes()].concat();
        header.resize(HEADER_BYTES, 0);
        header
    }

    pub fn open(&self, id: TableId, content: Content) -> Result<TableFile, TableError> {
        let path = self.path(id, content);
        let map = map(&path).map_err(|cause| match cause.kind() {
            io::ErrorKind::NotFound => TableError::Missing(path.clone()),
            _ => TableError::Unreadable {
                path: path.clone(),
                cause,
            },
        })?;
        let damaged = |cause: &'static str| {
            Err(TableError::Damaged {
                path: path.clone(),
                cause,
            })
        };
        if map.len() < HEADER_BYTES + CHECKSUM_BYTES || !map.starts_with(MAGIC) {
            return damaged("it has no header");
        }
        let (body, checksum) = map.split_at(map.len() - CHECKSUM_BYTES);
        let intact = crc32fast::hash(body).to_le_bytes() == checksum;
        let (version, most_men) = (map[MAGIC.len()], map[MOST_MEN_AT]);
        let packing = self.packing(id, most_men);
        if intact && version != VERSION {
            Err(TableError::OtherVersion { path, version })
        } else if map.len() != self.file_bytes(id, content, &packing) {
            damaged("it has the wrong length")
        } else if !intact {
            damaged("its checksum is wrong")
        } else if map[..HEADER_BYTES] != self.header(id, content, most_men) {
            damaged("it holds another table")
        } else {
            Ok(TableFile {
                map,
                packing,
                most_men,
            })
        }
    }

    /// A file gets its name only when it is whole, so a killed run leaves no half table.
    pub fn write(
        &self,
        id: TableId,
        content: Content,
        most_men: u8,
        body: &[u8],
    ) -> Result<(), SolveError> {
        let (path, partial) = (self.path(id, content), self.dir.join("unfinished"));
        let header = self.header(id, content, most_men);
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(&header);
        checksum.update(body);
        let write = || {
            let mut file = File::create(&partial)?;
            [&header, body, &checksum.finalize().to_le_bytes()]
                .into_iter()
                .try_for_each(|part| file.write_all(part))?;
            drop(file);
            fs::rename(&partial, &path)
        };
        write().map_err(|cause| SolveError::Unwritable {
            path: path.clone(),
            cause,
        })
    }

    pub fn save(&self, id: TableId, most_men: u8, table: &Dense) -> Result<(), SolveError> {
        let packing = self.packing(id, most_men);
        let mut body = vec![0; self.geometry.blocks(id.winner_men) * packing.block_len() / 8];
        let blocks = table
            .words
            .par_chunks(table.block_words)
            .zip(body.par_chunks_mut(packing.block_len() / 8));
        blocks.for_each(|(block, out)| packing.pack(block, out));
        self.write(id, Content::Claims, most_men, &body)
    }

    pub fn load(&self, id: TableId) -> Result<Dense, TableError> {
        let file = self.open(id, Content::Claims)?;
        let mut table = Dense::empty(&self.geometry, id.winner_men);
        let blocks = table
            .words
            .par_chunks_mut(table.block_words)
            .zip(file.map[HEADER_BYTES..].par_chunks(file.packing.block_len() / 8));
        blocks.for_each(|(block, bytes)| file.packing.unpack(bytes, block));
        Ok(table)
    }
}

impl TableFile {
    #[inline]
    fn entry(&self, (block, set): (usize, usize)) -> usize {
        block * self.packing.block_len() + self.packing.rank(set)
    }

    #[inline]
    pub fn bit(&self, place: (usize, usize)) -> bool {
        let entry = self.entry(place);
        self.map[HEADER_BYTES + entry / 8] >> (entry % 8) & 1 == 1
    }

    #[inline]
    pub fn byte(&self, place: (usize, usize)) -> u8 {
        self.map[HEADER_BYTES + self.entry(place)]
    }
}

fn kind(id: TableId, content: Content) -> u8 {
    if content == Content::Distances {
        2
    } else {
        u8::from(id.claim == Claim::Loses)
    }
}

#[allow(unsafe_code)]
fn map(path: &Path) -> io::Result<Mmap> {
    // SAFETY: a table is never changed in place, only replaced by renaming another file over it.
    unsafe { Mmap::map(&File::open(path)?) }
}
