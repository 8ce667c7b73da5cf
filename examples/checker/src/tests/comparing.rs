//! Which replies count as right.

use crate::case::{Case, Exchange, Mismatch, compare};

#[test]
fn a_reply_may_have_more_keys_in_any_order_and_a_chance_that_is_close() {
    let compare = |ours: &str, theirs: &str| {
        compare(&Exchange { request: String::new(), reply: ours.into(), leeway: None }, theirs, false)
    };
    assert_eq!(compare("status=ok hp=1", "new=key  hp=1\tstatus=ok"), Ok(()));
    for nonsense in ["", "hp=1", "status=ok hp=1 and more"] {
        assert_eq!(compare("status=ok hp=1", nonsense), Err(Mismatch::Nonsense));
    }
    let near = |key: &str, theirs: f64| {
        let [ours, theirs] = [0.5, theirs].map(|value| format!("status=ok {key}={:016x}", value.to_bits()));
        compare(&ours, &theirs).is_ok()
    };
    for key in ["survival", "chance"] {
        assert_eq!([0.5 + 9e-10, 0.5 - 11e-10, f64::NAN].map(|theirs| near(key, theirs)), [true, false, false]);
    }
    assert!(!near("mean", 0.5_f64.next_up()));
}

#[test]
fn a_time_may_be_that_of_any_chance_that_is_close() {
    let last_step = |requests: &str| Case::record("", requests.split("; ")).unwrap().exchanges.pop().unwrap();
    let right_times = |requests: &str, p: f64| {
        let exchange = last_step(&format!("{requests} {:016x}", p.to_bits()));
        let times = (0..99).map(|time| format!("{time:016x}")).chain(["never".into()]);
        let right = times.filter(|time| compare(&exchange, &format!("status=ok time={time}"), false).is_ok());
        Vec::from_iter(right.map(|time| u64::from_str_radix(&time, 16).ok()))
    };
    // It is alive after n, or still waits for its feet, with a chance of 1 in 2^n.
    let new = "new 0000000000000000 humanoid";
    let life = format!("rules classic save_rolls=1; {new}; set water 0; set toughness 20; set hp 100; lifetime");
    let feet = format!("rules overhaul; {new}; set regeneration 5; sever 6; back_at known 6");
    assert_eq!(right_times(&life, 0.25 + 9.5e-10), [Some(1), Some(2)]);
    assert_eq!(right_times(&life, 0.25 - 9.5e-10), [Some(1), Some(2)]);
    assert_eq!(right_times(&life, 0.25 + 10.5e-10), [Some(1)]);
    assert_eq!(right_times(&life, 0.25 - 10.5e-10), [Some(2)]);
    assert_eq!(right_times(&feet, 0.75), [Some(2), Some(3)]);
    assert_eq!(right_times(&feet, 0.8), [Some(3)]);
    assert_eq!(right_times(&feet, 1.0), [None]);

    let exchange =
        last_step(&format!("rules overhaul; {new}; set regeneration 5; sever 6; forecast_regrowth any_time 6"));
    let is_right =
        |mean: f64| compare(&exchange, &format!("mean={:016x} {}", mean.to_bits(), exchange.reply), false).is_ok();
    assert_eq!([2.0 + 19e-10, 2.0 - 19e-10, 2.0 + 21e-10].map(is_right), [true, true, false]);
}
