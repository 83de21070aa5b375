use hex_engine::{Cell, Level, Size};

#[test]
fn every_cell_reads_back_in_either_case() {
    for cell in Size::square(19).unwrap().cells().iter() {
        assert_eq!(cell.to_string().parse(), Ok(cell));
        assert_eq!(cell.to_string().to_uppercase().parse(), Ok(cell));
    }
    assert_eq!("i1".parse::<Cell>().unwrap().column(), 8);
}

#[test]
fn other_text_is_not_a_cell() {
    for text in ["", "a", "1", "a0", "a01", "a+1", "a20", "t1", "a1 ", "é1", "a1é", "a999", "1a"]
    {
        let error = text.parse::<Cell>().unwrap_err().to_string();
        assert!(error.starts_with(&format!("\"{text}\" is not a cell")), "{error}");
    }
}

#[test]
fn sizes_run_from_1_to_19() {
    assert_eq!("19x1".parse(), Size::new(19, 1));
    for text in ["0", "20", "5x20", "256", "-1", "5x", "x", "5x5x5"] {
        assert!(text.parse::<Size>().is_err(), "{text}");
    }
}

#[test]
fn levels_read_back() {
    for level in Level::all() {
        assert_eq!(level.to_string().parse(), Ok(level));
    }
    assert!("grandmaster".parse::<Level>().is_err());
}
