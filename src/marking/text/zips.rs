//! Why a zip is refused.

use crate::language::{Lang, grouped};
use crate::marking::hand_in::{
    BadZip, MAX_INNER_ZIP_BYTES, MAX_UNPACKED_BYTES, MAX_ZIP_DEPTH, MAX_ZIPPED_FILES,
};

texts! {
    zip_damaged()
        "This zip is damaged, or is no zip. Download it again, or ask for it again."
        "这个 zip 已损坏，或不是 zip 文件。请重新下载或重新提交。";
    zip_locked()
        "It needs a password, or is packed in an unusual way. Unpack it first."
        "它设有密码，或压缩方式特殊。请先解压。";
    zip_too_large(gibibytes: u64)
        "Unpacked, the zips hold more than the limit of {gibibytes} GiB."
        "解压后的总大小超过了 {gibibytes} GiB 的上限。";
    zip_too_many_files(files: &str)
        "The zips hold more than the limit of {files} files."
        "zip 中的文件数超过了 {files} 个的上限。";
    zip_too_deep(depth: usize)
        "Zips are read inside one another only to a depth of {depth}."
        "zip 最多只能嵌套 {depth} 层。";
    zip_inner_too_large(mebibytes: u64)
        "A zip inside a zip is read only up to {mebibytes} MiB. Unpack the outer one first."
        "zip 中的 zip 不能超过 {mebibytes} MiB。请先解压外层。";
}

impl Lang {
    pub fn bad_zip(self, bad: BadZip) -> String {
        match bad {
            BadZip::Damaged => self.zip_damaged(),
            BadZip::Locked => self.zip_locked(),
            BadZip::TooLarge => self.zip_too_large(MAX_UNPACKED_BYTES >> 30),
            BadZip::TooManyFiles => self.zip_too_many_files(&grouped(MAX_ZIPPED_FILES)),
            BadZip::TooDeep => self.zip_too_deep(MAX_ZIP_DEPTH),
            BadZip::InnerTooLarge => self.zip_inner_too_large(MAX_INNER_ZIP_BYTES >> 20),
        }
    }
}
