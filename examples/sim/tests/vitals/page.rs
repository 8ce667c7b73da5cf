//! The calculator's side of the command, without a browser. The leg `calculator` has the rest.

use qud_vitals_core::{Field, Flags, Rule};
use serde_json::{Value, json};

fn ask(request: Value) -> Value {
    let reply = qud_vitals_sim::page::answer(request.to_string().as_bytes(), Vec::new(), |_| ());
    serde_json::from_slice::<Value>(&reply).unwrap()["Ok"].take()
}

#[test]
fn every_field_flag_and_rule_has_a_control_whose_mistakes_come_back_to_it() {
    let form = ask(json!({"job": "form"}));
    let keys = Vec::from_iter(form["controls"].as_array().unwrap().iter().map(|it| it["key"].as_str().unwrap()));
    let settings = Field::ALL.iter().map(|field| field.name()).chain(Flags::TERMS.iter().map(|flag| flag.name));
    let rules = Rule::ALL.iter().map(|rule| format!("rule.{}", rule.name()));
    for key in settings.map(|name| name.replace('_', "-")).chain(rules) {
        assert!(keys.contains(&&*key), "{key}");
    }
    for key in keys {
        let job = if key.starts_with("table") { "table" } else { "plan" };
        let faults = ask(json!({"job": job, "entries": [[key, "?"]]}))["echo"]["faults"].take();
        assert_eq!(faults.as_object().map(|faults| faults.len()), Some(1), "{key}: {faults}");
        assert!(faults[key].as_str().unwrap().contains("`?`"), "{key}: {faults}");
    }
}

#[test]
fn the_headlines_are_as_worked_by_hand() {
    // 72,000 is lost, and 30,000 is in hand. At 10% a turn, 0.9^7 is the first power below a half.
    let entries = [["length", "3"], ["drams", "5"], ["rules", "overhaul"], ["regeneration", "1"], ["sever", "feet"]];
    let headlines = ask(json!({"job": "plan", "entries": entries}))["ahead"]["headlines"].take();
    let figures = Vec::from_iter(headlines.as_array().unwrap().iter().map(|it| &it["figure"]));
    assert_eq!(figures, ["5", "100%", "1,500 turns", "7 turns", "0 water"]);
}

#[test]
fn drams_put_off_the_dry_day_only_if_they_are_drunk() {
    let note = |drams: &str, [key, value]: [&str; 2]| {
        ask(json!({"job": "plan", "entries": [["drams", drams], [key, value]]}))["ahead"]["headlines"][2]["note"].take()
    };
    // 60,000 water, at 20 an action, and then at 40 and two actions a turn.
    assert_eq!(note("3", ["quickness", "100"]), "drinking nothing, or 3,000 on 3 drams");
    assert_eq!(note("3", ["quickness", "200"]), "drinking nothing, or 750 on 3 drams");
    for (drams, other) in [("0", ["frozen", "off"]), ("3", ["frozen", "on"]), ("3", ["autodrink", "0"])] {
        assert_eq!(note(drams, other), "drinking nothing");
    }
    // These outlast the longest forecast.
    assert_eq!(note("1,000,000", ["frozen", "off"]), "drinking nothing");
}

#[test]
fn plots_take_the_width_that_they_are_given() {
    for width in [300, 900] {
        let plots = ask(json!({"job": "plots", "width": width, "entries": [["length", "1"]]}));
        assert_eq!(plots.as_array().unwrap().len(), 2);
        for plot in plots.as_array().unwrap() {
            let svg = roxmltree::Document::parse(plot.as_str().unwrap()).unwrap();
            assert_eq!(svg.root_element().attribute("width"), Some(&*width.to_string()));
        }
    }
}
