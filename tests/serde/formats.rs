//! Every type, in every format and inside each of serde's wrappers, works wherever its derived twin does.
//! The exceptions are those that docs/reference/serde.md lists.

use crate::samples::{EXPECTED, Sample, Shape, samples};
use crate::*;
use serde::Deserialize;
use std::error::Error;

#[derive(Clone, Copy, Debug)]
enum Format {
    Json,
    Toml,
    Ron,
    Cbor,
    MessagePack,
    MessagePackNamed,
    Postcard,
}

use Format::*;
const FORMATS: [Format; 7] = [Json, Toml, Ron, Cbor, MessagePack, MessagePackNamed, Postcard];

type Outcome = Result<(), Box<dyn Error>>;

impl Format {
    fn round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(self, value: T) -> Outcome {
        let read: T = match self {
            Json => serde_json::from_str(&serde_json::to_string(&value)?)?,
            Toml => toml::from_str(&toml::to_string(&value)?)?,
            Ron => ron::from_str(&ron::to_string(&value)?)?,
            Cbor => ciborium::from_reader(cbor(&value)?.as_slice())?,
            MessagePack | MessagePackNamed => rmp_serde::from_slice(&self.message_pack(&value)?)?,
            Postcard => postcard::from_bytes(&postcard::to_allocvec(&value).map_err(text)?).map_err(text)?,
        };
        if read != value {
            return Err(format!("it came back as {read:?}").into());
        }
        Ok(())
    }

    fn message_pack(self, value: &impl Serialize) -> Result<Vec<u8>, rmp_serde::encode::Error> {
        if matches!(self, MessagePackNamed) { rmp_serde::to_vec_named(value) } else { rmp_serde::to_vec(value) }
    }
}

fn cbor(value: &impl Serialize) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut bytes = Vec::new();
    ciborium::into_writer(value, &mut bytes)?;
    Ok(bytes)
}

fn text(error: postcard::Error) -> String {
    error.to_string()
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Holder {
    value: Sample,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "version")]
enum Tagged {
    Field { value: Sample },
    Newtype(Sample),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", content = "data")]
enum Adjacent {
    Input(Sample),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Untagged {
    Field { value: Sample },
    Newtype(Sample),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Flattened<First, Last> {
    id: u8,
    #[serde(flatten)]
    first: First,
    #[serde(flatten)]
    last: Last,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Other {
    note: u8,
}

/// Where the sample stands in what is written.
#[derive(Clone, Copy, Debug)]
enum Place {
    Alone,
    Field,
    TaggedField,
    TaggedNewtype,
    Adjacent,
    UntaggedField,
    UntaggedNewtype,
    FlattenedField,
    FlattenedLast,
    FlattenedFirst,
}

impl Place {
    fn round_trip(self, format: Format, sample: &Sample) -> Outcome {
        EXPECTED.set(sample.clone());
        let (value, other) = (sample.clone(), Other { note: 2 });
        match self {
            Self::Alone => format.round_trip(value),
            Self::Field => format.round_trip(Holder { value }),
            Self::TaggedField => format.round_trip(Tagged::Field { value }),
            Self::TaggedNewtype => format.round_trip(Tagged::Newtype(value)),
            Self::Adjacent => format.round_trip(Adjacent::Input(value)),
            Self::UntaggedField => format.round_trip(Untagged::Field { value }),
            Self::UntaggedNewtype => format.round_trip(Untagged::Newtype(value)),
            Self::FlattenedField => format.round_trip(Flattened { id: 1, first: Holder { value }, last: other }),
            Self::FlattenedLast => format.round_trip(Flattened { id: 1, first: other, last: value }),
            Self::FlattenedFirst => format.round_trip(Flattened { id: 1, first: value, last: other }),
        }
    }

    /// Samples of the `ruled_out` shapes must fail here, so that the manual's list stays true.
    fn check(self, ruled_out: &[Shape]) {
        let (mut compared, mut faults) = (0, Vec::new());
        for (shape, sample, twin) in samples() {
            for format in FORMATS.into_iter().filter(|&format| self.round_trip(format, &twin).is_ok()) {
                compared += 1;
                let outcome = self.round_trip(format, &sample);
                if outcome.is_ok() == ruled_out.contains(&shape) {
                    faults.push(format!("{self:?} in {format:?}: {sample:?} gave {outcome:?}"));
                }
            }
        }
        assert!(faults.is_empty(), "{}", faults.join("\n"));
        assert!(compared > 100, "the twins pass in only {compared} cases");
    }
}

#[test]
fn plain() {
    Place::Alone.check(&[]);
    Place::Field.check(&[]);
}

#[test]
fn tagged() {
    Place::TaggedField.check(&[]);
    Place::TaggedNewtype.check(&[Shape::Name]);
    Place::Adjacent.check(&[]);
}

#[test]
fn untagged() {
    Place::UntaggedField.check(&[]);
    Place::UntaggedNewtype.check(&[]);
}

#[test]
fn flattened() {
    Place::FlattenedField.check(&[]);
    Place::FlattenedLast.check(&[Shape::Name]);
    Place::FlattenedFirst.check(&[Shape::Name, Shape::Variant, Shape::Struct]);
}

#[test]
fn a_command_that_release_0_1_1_wrote_into_a_tagged_cbor_save_opens() {
    // {"version": "Field", "value": {"hit_salty": null}}
    let written = b"\xa2\x67version\x65Field\x65value\xa1\x69hit_salty\xf6";
    let save = Tagged::Field { value: Command::HitSalty.into() };
    EXPECTED.set(Command::HitSalty.into());
    assert_eq!(cbor(&save).unwrap(), written);
    assert_eq!(ciborium::from_reader::<Tagged, _>(written.as_slice()).unwrap(), save);
}

#[test]
fn a_rest_that_heals_opens_from_a_tagged_cbor_save_though_its_twin_does_not() {
    let rest = Creature::default().forecast(&CLASSIC).unwrap().rest();
    assert_eq!(rest.healed, Ok(()));
    Place::TaggedField.round_trip(Cbor, &rest.into()).unwrap();
}

#[test]
fn ron_takes_map_syntax_and_not_struct_syntax() {
    assert_eq!(ron::from_str(r#"{"preset": "overhaul"}"#), Ok(Rules::OVERHAUL));
    assert!(ron::from_str::<Rules>(r#"(preset: "overhaul")"#).is_err());
    assert_eq!(ron::from_str(r#"{"spend": ()}"#), Ok(Command::Spend));
    assert_eq!(ron::from_str(r#"{"spend": {}}"#), Ok(Command::Spend));
}

fn csv_rows<T: DeserializeOwned>(text: &str) -> csv::Result<Vec<T>> {
    csv::Reader::from_reader(text.as_bytes()).deserialize().collect()
}

#[test]
fn csv_rows_are_read_by_their_headers() {
    let mut rules = Rules::OVERHAUL;
    rules.dram = Water::from_milli(2_500_500);
    assert_eq!(csv_rows::<Rules>("preset,dram\noverhaul,2500.5").unwrap(), [rules]);

    let rows = csv_rows::<Flattened<Other, Rules>>("dram,id,preset,note\n2500.5,1,overhaul,2").unwrap();
    assert_eq!(rows, [Flattened { id: 1, first: Other { note: 2 }, last: rules }]);

    let waits = csv_rows::<Wait>("earliest,mean,latest\n1,10,").unwrap();
    assert_eq!((waits[0].earliest, waits[0].mean, waits[0].latest), (1, 10.0, None));

    let error = csv_rows::<Rules>("drma\n5").unwrap_err().to_string();
    assert!(error.contains(r#"unknown rule "drma""#), "{error}");
}

#[test]
fn csv_cells_hold_numbers_names_and_creatures_but_a_map_is_not_written() {
    let row = (Hp::from_centi(1_524), Part(4), Level::Parched, Command::Spend, Creature::default());
    let mut writer = csv::Writer::from_writer(b"hp,part,level,command,creature\n".to_vec());
    writer.serialize(&row).unwrap();
    let written = String::from_utf8(writer.into_inner().unwrap()).unwrap();
    assert_eq!(csv_rows::<(Hp, Part, Level, Command, Creature)>(&written).unwrap(), [row]);

    assert!(csv::Writer::from_writer(Vec::new()).serialize(CLASSIC).is_err());
}
