//! Whether the engine can load a mod's sound or picture. Every build checks the header, and one
//! with a window then asks the engine's own decoder.

use crate::locale::tr;

/// WAV's codes for whole-number and floating-point samples.
const PLAIN_SAMPLES: [u16; 2] = [1, 3];
/// Says that the real code comes later in the header.
const EXTENSIBLE: u16 = 0xFFFE;

pub(crate) fn check_sound(bytes: &[u8]) -> Result<(), String> {
    match bytes.first_chunk() {
        Some(b"RIFF") => check_wav(bytes)?,
        Some(b"OggS") => check_ogg(bytes)?,
        _ => return Err(tr!("mod-sound-unreadable")),
    }
    #[cfg(feature = "gui")]
    {
        use bevy::audio::{AudioSource, Decodable};
        // `AudioSource::decoder` would panic where this fails.
        let source = std::io::Cursor::new(AudioSource { bytes: bytes.into() });
        <AudioSource as Decodable>::Decoder::new(source)
            .map_err(|_| tr!("mod-sound-unreadable"))?;
    }
    Ok(())
}

fn check_wav(bytes: &[u8]) -> Result<(), String> {
    let chunk = |name: &[u8; 4]| {
        let mut rest = bytes.get(8..)?.strip_prefix(b"WAVE")?;
        loop {
            let (header, body) = rest.split_first_chunk::<8>()?;
            if header.starts_with(name) {
                return Some(body);
            }
            let length = u32::from_le_bytes(*header.last_chunk()?) as usize;
            rest = body.get(length.checked_next_multiple_of(2)?..)?;
        }
    };
    let format = chunk(b"data").and(chunk(b"fmt ")).unwrap_or_default();
    let number = |at: usize| Some(u16::from_le_bytes(*format.get(at..)?.first_chunk()?));
    let code = number(0).and_then(|code| if code == EXTENSIBLE { number(24) } else { Some(code) });
    let (channels, rate) = (number(2), number(4).max(number(6)));
    match (code, channels, rate, number(14)) {
        (Some(code), ..) if !PLAIN_SAMPLES.contains(&code) => Err(tr!("mod-sound-compressed")),
        (Some(_), Some(1..), Some(1..), Some(8 | 16 | 24 | 32)) => Ok(()),
        _ => Err(tr!("mod-sound-unreadable")),
    }
}

fn check_ogg(bytes: &[u8]) -> Result<(), String> {
    // The first packet follows the page's table of segments, and names the codec.
    match bytes.get(26).and_then(|&segments| bytes.get(27 + usize::from(segments)..)) {
        Some(packet) if packet.starts_with(b"\x01vorbis") => Ok(()),
        Some(_) => Err(tr!("mod-sound-not-vorbis")),
        None => Err(tr!("mod-sound-unreadable")),
    }
}

/// `label` is the file's name or its media type, by whose ending the engine picks a decoder.
pub(super) fn is_picture(bytes: &[u8], label: &str) -> bool {
    let format = label.rsplit(['.', '/']).next().unwrap_or(label);
    let signature: &[u8] = match format.to_ascii_lowercase().as_str() {
        "png" => b"\x89PNG\r\n\x1A\n",
        "jpg" | "jpeg" => b"\xFF\xD8\xFF",
        _ => return false,
    };
    let is_picture = bytes.starts_with(signature);
    #[cfg(feature = "gui")]
    let is_picture = is_picture && {
        use bevy::image::{CompressedImageFormats, Image, ImageSampler, ImageType};
        let (format, compressions) = (ImageType::Extension(format), CompressedImageFormats::NONE);
        let (sampler, usage) = (ImageSampler::Default, Default::default());
        Image::from_buffer(bytes, format, compressions, true, sampler, usage).is_ok()
    };
    is_picture
}
