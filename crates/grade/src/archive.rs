//! A zip, a tar file or a folder, as a list of what is in it.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use flate2::read::{DeflateDecoder, GzDecoder};
use rawzip::{CompressionMethod, FileReader, ReaderAt, ZipArchive, ZipArchiveEntryWayfinder};
use snake_core::grouped;
use snake_core::text::decode;
use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;

use crate::sites::Site;

const MOST_ENTRIES: usize = 200_000;
/// A tar file can only be read from start to end, so it is held in memory.
const MOST_TAR_MIB: u64 = 200;
const TAR_ENDINGS: [&str; 3] = [".tar.gz", ".tgz", ".tar"];
/// Tools make these, and they seldom hold anyone's solution.
const TOOL_FOLDERS: [&str; 6] =
    ["__pycache__", "node_modules", "obj", "target", "venv", "site-packages"];

type Zip = ZipArchive<Box<dyn ReaderAt + Send + Sync>>;

#[derive(Clone)]
pub(crate) struct Entry {
    /// The names of its folders, and then its own.
    pub(crate) names: Vec<String>,
    pub(crate) content: Content,
}

#[derive(Clone)]
pub(crate) enum Content {
    Folder,
    Zipped(Arc<Zip>, ZipArchiveEntryWayfinder, CompressionMethod),
    OnDisk(PathBuf),
    Read(Vec<u8>),
    /// Something hidden, or a tool's folder.
    Clutter,
    /// It is not read, for this reason.
    Refused(&'static str),
}

/// Whether it is hidden, or is a folder that tools make.
pub fn is_clutter(name: &str) -> bool {
    is_system_file(name) || name.starts_with('.') || TOOL_FOLDERS.contains(&name)
}

fn is_system_file(name: &str) -> bool {
    name.starts_with("._") || ["__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini"].contains(&name)
}

/// A student's name may look like clutter.
fn is_passed_over(name: &str, depth: usize) -> bool {
    let may_be_a_student = depth == 0 && (name.contains(' ') || !name.starts_with(['.', '_']));
    is_system_file(name) || is_clutter(name) && !may_be_a_student && !Site::knows(name)
}

/// The name without its ending, if that is an archive's.
pub(crate) fn archive_stem(name: &str) -> Option<&str> {
    let lower = name.to_ascii_lowercase();
    let ending = TAR_ENDINGS.iter().chain(&[".zip"]).find(|ending| lower.ends_with(**ending))?;
    Some(&name[..name.len() - ending.len()])
}

/// Any other file is a folder of one.
pub(crate) fn list(path: &Path) -> Result<Vec<Entry>> {
    let name = path.to_string_lossy();
    if !path.is_file() || archive_stem(&name).is_none() {
        return list_folder(&path.canonicalize()?);
    }
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    list_archive(&name, Box::new(FileReader::from(file)), length)
}

pub(crate) fn list_archive(
    name: &str,
    reader: Box<dyn ReaderAt + Send + Sync>,
    length: u64,
) -> Result<Vec<Entry>> {
    let name = name.to_ascii_lowercase();
    if name.ends_with(".zip") {
        return list_zip(reader, length);
    }
    let reader = rawzip::RangeReader::new(reader, 0..length);
    if name.ends_with("gz") { list_tar(GzDecoder::new(reader)) } else { list_tar(reader) }
}

impl Entry {
    /// Up to `most` bytes of a file.
    pub(crate) fn read(&self, most: u64) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut read = |reader: &mut dyn Read| reader.take(most).read_to_end(&mut bytes);
        match &self.content {
            Content::Zipped(zip, place, method) => {
                let entry = zip.get_entry(*place)?;
                let unzipped: Box<dyn Read> = match *method {
                    CompressionMethod::STORE => Box::new(entry.reader()),
                    CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(entry.reader())),
                    other => bail!("it is compressed with {other}, and only deflate can be read"),
                };
                read(&mut entry.verifying_reader(unzipped)).context("it is damaged or encrypted")?
            }
            Content::OnDisk(path) => read(&mut File::open(path)?)?,
            Content::Read(all) => read(&mut &all[..])?,
            Content::Refused(why) => bail!(*why),
            Content::Folder | Content::Clutter => 0,
        };
        Ok(bytes)
    }
}

fn list_zip(reader: Box<dyn ReaderAt + Send + Sync>, length: u64) -> Result<Vec<Entry>> {
    const CUT_SHORT: &str = "it is not a whole zip; was the download cut short?";
    let mut buffer = vec![0; rawzip::RECOMMENDED_BUFFER_SIZE];
    let located = rawzip::ZipLocator::new().locate_in_reader(reader, &mut buffer, length);
    let zip = Arc::new(located.map_err(|(_, error)| error).context(CUT_SHORT)?);
    let mut records = zip.entries(&mut buffer);
    let mut files = Vec::new();
    let mut start = zip.directory_offset();
    // A name that is not flagged as UTF-8 may be in any encoding, and together they tell which.
    let mut unflagged = Vec::new();
    while let Some(record) = records.next_entry()? {
        start = start.min(record.local_header_offset());
        let raw = record.file_path().as_bytes();
        let path = record.flags().is_utf8().then(|| String::from_utf8_lossy(raw).into_owned());
        if path.is_none() {
            unflagged.extend([raw, b"/\n/"].concat());
        }
        let content = match record.mode().is_symlink() {
            true => Content::Refused("it is a link"),
            false => Content::Zipped(zip.clone(), record.wayfinder(), record.compression_method()),
        };
        files.push((path, content));
        check_count(files.len())?;
    }
    // What was found in a download that lacks its end is a student's own zip.
    ensure!(start == 0, CUT_SHORT);
    let unflagged = decode(&unflagged);
    let mut unflagged = unflagged.split_terminator("/\n/").map(String::from);
    let mut entries = Vec::new();
    for (path, content) in files {
        let path = path.or_else(|| unflagged.next()).context("the names in it are damaged")?;
        add(&path, content, &mut entries)?;
    }
    ensure!(unflagged.next().is_none(), "the names in it are damaged");
    Ok(entries)
}

fn list_tar(reader: impl Read) -> Result<Vec<Entry>> {
    let mut bytes = Vec::new();
    reader.take((MOST_TAR_MIB << 20) + 1).read_to_end(&mut bytes)?;
    let is_small = bytes.len() as u64 <= MOST_TAR_MIB << 20;
    ensure!(is_small, "the limit on a tar file is {MOST_TAR_MIB} MiB, once unpacked");
    let mut entries = Vec::new();
    for file in tar::Archive::new(&bytes[..]).entries()? {
        let mut file = file?;
        let content = match file.header().entry_type() {
            tar::EntryType::Directory => Content::Folder,
            tar::EntryType::XGlobalHeader => continue,
            tar::EntryType::Regular => {
                let mut bytes = Vec::new();
                file.read_to_end(&mut bytes)?;
                Content::Read(bytes)
            }
            _ => Content::Refused("it is a link"),
        };
        add(&decode(&file.path_bytes()), content, &mut entries)?;
    }
    Ok(entries)
}

fn list_folder(path: &Path) -> Result<Vec<Entry>> {
    let top = if path.is_dir() { path } else { path.parent().unwrap_or(path) };
    let mut entries = Vec::new();
    let mut walk = WalkDir::new(path).sort_by_file_name().into_iter();
    while let Some(found) = walk.next() {
        let (path, content) = match found {
            Ok(found) if found.file_type().is_dir() => {
                let name = found.file_name().to_string_lossy();
                if found.depth() > 0 && is_passed_over(&name, found.depth() - 1) {
                    walk.skip_current_dir();
                }
                (found.into_path(), Content::Folder)
            }
            Ok(found) if found.file_type().is_file() => {
                (found.path().into(), Content::OnDisk(found.into_path()))
            }
            Ok(found) => (found.into_path(), Content::Refused("it is a link")),
            Err(error) => {
                (error.path().unwrap_or(top).into(), Content::Refused("it can't be read"))
            }
        };
        let inside = decode(path.strip_prefix(top)?.as_os_str().as_encoded_bytes());
        add(&inside, content, &mut entries)?;
    }
    Ok(entries)
}

fn check_count(entries: usize) -> Result<()> {
    ensure!(entries <= MOST_ENTRIES, "the limit is {} files", grouped(MOST_ENTRIES as u64));
    Ok(())
}

fn add(path: &str, mut content: Content, entries: &mut Vec<Entry>) -> Result<()> {
    // A Mac stores `é` as two characters, and an import names it with one.
    let path: String = path.replace('\\', "/").nfc().collect();
    let mut names: Vec<String> =
        path.split('/').filter(|name| !["", "."].contains(name)).map(String::from).collect();
    if path.starts_with('/') || names.iter().any(|name| name == "..") {
        names.retain(|name| name != "..");
        content = Content::Refused("its path leaves the folder");
    } else if path.ends_with('/') {
        content = Content::Folder;
    }
    // The folders above clutter are kept, since one may be all that stands for a student.
    if let Some(depth) = (0..names.len()).find(|&depth| is_passed_over(&names[depth], depth)) {
        content = if is_system_file(&names[depth]) { Content::Folder } else { Content::Clutter };
        names.truncate(depth);
    }
    if !names.is_empty() {
        entries.push(Entry { names, content });
    }
    check_count(entries.len())
}
