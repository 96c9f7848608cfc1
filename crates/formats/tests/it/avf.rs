use binkan_formats::{Fault, Format};

use crate::game::*;

const CUSTOM: [u8; 9] = [6, 3, 2, 0, 2, 1, 2, 3, 4];
const SUMMARY: &str = "[3|W4H3M2|29.2.2020.23:05:09:7042|29.23:10:09:1112|B5T301.07]";
const MARKS_ON: u8 = 17;
const MARKS_OFF: u8 = 127;

fn file(board: &[u8], marks: u8, summary: &str, events: &[MouseEvent]) -> Vec<u8> {
    let mut file =
        [&[52, 9, 9, 9, 9], board, b"x[y", &[marks, 9], summary.as_bytes(), b"zz"].concat();
    for &(millis, event, column, row) in events {
        let code = [1, 3, 5, 9, 17, 33, 65][usize::from(code(event)) - 1];
        let [x, y, seconds] =
            [column * 16 + 8, row * 16 + 8, (millis / 1000 + 1) as u16].map(u16::to_be_bytes);
        let hundredths = (millis % 1000 / 10) as u8;
        file.extend([code, x[0], seconds[1], x[1], hundredths, y[0], seconds[0], y[1]]);
    }
    file.extend([0; 8]);
    file.extend(
        b"cs=0123\rRealTime: 300.07\rSkin: plain\r\xcd\xf5\xb7\xbc\rMinesweeper Arbiter 0.52.3",
    );
    file
}

#[test]
fn a_game_has_its_clicks_date_and_name() {
    let read = recording(&file(&CUSTOM, MARKS_OFF, SUMMARY, &EVENTS));
    assert_is_the_game(&read);
    assert_eq!((read.started, read.player.as_deref()), (Some(1_583_017_509_042), Some("王芳")));
}

#[test]
fn a_level_gives_the_size() {
    for (level, size, mines) in [(3, "8x8", 10), (4, "16x16", 40), (5, "30x16", 99)] {
        let places = (0..mines).flat_map(|mine| [mine % 8 + 1, mine / 8 + 1]);
        let board: Vec<u8> = [level].into_iter().chain(places).collect();
        let summary = "[0|2.1.2012.03:04:05:061|2.03:04:09:6697B24T5,63]";
        let read = recording(&file(&board, MARKS_OFF, summary, &EVENTS));
        assert_eq!(read.layout.size().to_string(), size);
        assert_eq!(
            (read.layout.mine_count(), read.started),
            (mines.into(), Some(1_325_473_445_061))
        );
    }
}

#[test]
fn question_marks_are_on_if_the_file_says_so() {
    for marks in [MARKS_ON, MARKS_OFF] {
        let read = recording(&file(&CUSTOM, marks, SUMMARY, &three_right_clicks()));
        assert_eq!(ends_by_opening(&read), marks == MARKS_ON);
    }
}

#[test]
fn a_damaged_file_is_refused() {
    let whole = file(&CUSTOM, MARKS_OFF, SUMMARY, &EVENTS);
    let events_end = whole.windows(3).position(|bytes| bytes == b"cs=").unwrap();
    for length in 0..events_end {
        assert_eq!(Format::Avf.read(&whole[..length]).unwrap_err().fault, Fault::CutShort);
    }
    let mut unknown_event = whole;
    unknown_event[events_end - 16] = 2;
    assert_eq!(fault(&unknown_event, "avf"), Fault::Event(2));
    let off_the_board = file(&[6, 3, 2, 0, 1, 4, 1], MARKS_OFF, SUMMARY, &EVENTS);
    assert!(matches!(fault(&off_the_board, "avf"), Fault::Layout(_)));
}
