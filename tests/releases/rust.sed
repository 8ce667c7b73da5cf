# Takes out of a release's Rust tests what was never promised.

# The wording of messages and of Debug.
s/fn (debug_shows_the_character|a_missed_range_is_told_in_whole_units)\(/#[cfg(false)] &/
/assert_eq!.*"(dram is too high for max_water|the creature is dead|never, since it is frozen|out of drams)"/d
s/\(error.rule\(\), error.to_string\(\)\), \((Rule::\w+), .*\)\);/error.rule(), \1);/

# The wording of serde's errors. The input must still be refused.
/assert!\(error.starts_with\(cause\)/d
s/assert!\((.*unwrap_err\(\)).message\(\).contains\(cause\)\);/\1;/
s/assert_eq!\((.*unwrap_err\(\)).to_string\(\), ".*"\);/\1;/

# Hidden items.
/\.is_valid\(\)/d
/^use qud_vitals_core::vocabulary::Kind;/d
s/fn a_report_of_everything_lists_every_event_in_the_table_s_order\(/#[cfg(false)] &/
s/fn a_command_and_its_form_lead_to_each_other\(/#[cfg(false)] &/
s/fn a_command_misses_a_range_when_it_is_refused_for_one\(/#[cfg(false)] &/
s/fn only_a_command_that_says_so_rolls\(/#[cfg(false)] &/
/^fn an_amount_outside_its_range_is_refused\(/,/^}/ {
    s/^fn /#[cfg(false)] &/
    b
}
/^    for \w+ in (Part::TERMS|Command::FORMS) \{/,/^    }/d

# Where random commands come from the hidden table, commands.rs stands in for it.
/^use qud_vitals_core::vocabulary::\{Argument, Kind\};/,$ {
    s/^use qud_vitals_core::vocabulary.*/include!("commands.rs");/
    s/^pub fn commands\(/#[cfg(false)] &/
}
