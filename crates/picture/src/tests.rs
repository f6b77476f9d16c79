use std::io::Cursor;

use image::{ImageFormat, Rgb, imageops};
use proptest::prelude::*;
use rules::testing::{board, seeded};

use super::*;

const FOUR: &str = "0010 2001 3452 b976";

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../tests/data/pictures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn read(bytes: &[u8]) -> Result<Reading, PictureError> {
    Picture::decode(bytes)?.read()
}

fn four() -> RgbImage {
    image::load_from_memory(&sample("4x4.png")).unwrap().into_rgb8()
}

fn as_png(image: &RgbImage) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

#[test]
fn each_format_gives_its_board_with_no_doubt() {
    for (name, position) in
        [("4x4.png", FOUR), ("3x4.jpg", "1000 2301 8643"), ("5x5.webp", "00001 02000 13400 56721 eca98")]
    {
        let reading = read(&sample(name)).unwrap();
        assert_eq!((reading.board, reading.unsure), (board(position), Vec::new()), "{name}");
    }
}

#[test]
fn what_is_no_board_of_ours_is_refused_by_name() {
    assert_eq!(read(&sample("calendar.png")), Err(PictureError::NoBoard));
    assert_eq!(read(&sample("4x5.png")), Err(PictureError::OtherShape { rows: 4, columns: 5 }));
    assert!(matches!(read(&sample("4x4.png")[..2000]), Err(PictureError::Damaged(_))));
}

#[test]
fn a_picture_past_the_limit_is_refused_by_its_header() {
    let mut jpeg = sample("3x4.jpg");
    let frame = jpeg.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
    jpeg[frame + 5..][..4].copy_from_slice([8000u16, 7000].map(u16::to_be_bytes).as_flattened());
    assert_eq!(read(&jpeg), Err(PictureError::TooLarge { width: 7000, height: 8000 }));
}

#[test]
fn a_board_is_found_on_a_desktop_and_the_excerpt_leaves_the_rest_out() {
    let mut desktop = RgbImage::from_pixel(1600, 1000, Rgb([40, 70, 110]));
    imageops::overlay(&mut desktop, &four(), 900, 200);
    let reading = read(&as_png(&desktop)).unwrap();
    assert_eq!(reading.board, board(FOUR));
    assert!((300..450).contains(&reading.excerpt.width()), "{}", reading.excerpt.width());
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_blot_on_the_board_leaves_the_other_squares_right(x in 0..300_i64, y in 0..400_i64, colour: [u8; 3]) {
        let mut image = four();
        imageops::overlay(&mut image, &RgbImage::from_pixel(14, 14, Rgb(colour)), x, y);
        let (reading, truth) = (read(&as_png(&image)).unwrap(), board(FOUR));
        let wrong = truth.shape().squares().filter(|&square| reading.board.tile(square) != truth.tile(square));
        prop_assert!(reading.board.shape() == truth.shape() && wrong.count() <= 1);
    }

    #[test]
    fn a_pattern_of_any_size_is_no_board(width in 1..200_u32, height in 1..200_u32, side in 1..40_u32, colours: [[u8; 3]; 3]) {
        let image = RgbImage::from_fn(width, height, |x, y| Rgb(colours[(x / side + y / side) as usize % 3]));
        prop_assert_eq!(read(&as_png(&image)), Err(PictureError::NoBoard));
    }
}
