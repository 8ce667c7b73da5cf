use crate::*;

fn severed(parts: &[Part]) -> Game {
    parts.iter().fold(game(CLASSIC), |game, &part| game.after(Command::Sever(part)))
}

fn custom(parts: &[(Option<u8>, bool)]) -> Game {
    let mut creature = Creature::new(&CLASSIC, 0, Anatomy::None);
    for (number, &(parent, vital)) in (0..).zip(parts) {
        assert_eq!(creature.add_part(parent.map(Part), vital), Ok(Part(number)));
    }
    Game { rules: CLASSIC, creature }
}

#[test]
fn the_humanoid_has_seven_parts() {
    let game = game(CLASSIC);
    let body = game.creature.body();
    let parents = [None, Some(Part::HEAD), None, Some(Part::RIGHT_ARM), None, Some(Part::LEFT_ARM), None];
    assert!(body.parts().map(|part| body.parent(part)).eq(parents));
    assert!(body.parts().filter(|&part| body.is_vital(part)).eq([Part::HEAD]));
    assert_eq!((body.has(Part::FEET), body.has(Part(7)), body.parent(Part(200))), (true, false, None));
}

#[test]
fn the_arm_regrows_before_the_hand_even_if_it_was_lost_later() {
    let mut game =
        severed(&[Part::LEFT_HAND, Part::FEET, Part::LEFT_ARM]).with(Field::Regeneration, 10).with_flags(Flags::NPC);
    assert_eq!(game.missing(), [Part::LEFT_HAND, Part::FEET, Part::LEFT_ARM]);
    let mut both = game.clone();
    for part in [Part::FEET, Part::LEFT_ARM, Part::LEFT_HAND] {
        assert!(game.until(5_000, Events::REGROWN).iter().eq([Event::Regrown(part)]));
    }
    let parts = both.pass(9_000).parts;
    assert_eq!((parts.bits(), parts.contains(Part::FEET), parts.contains(Part::HEAD)), (0b111_0000, true, false));
    assert!(!parts.contains(Part(64 + 4)));
}

#[test]
fn a_limb_takes_its_attached_descendants_in_part_order() {
    let tree =
        custom(&[(None, false), (Some(0), false), (None, false), (Some(1), false), (Some(0), false), (Some(3), false)]);
    let mut game = tree.after(Command::Sever(Part(4)));
    assert_eq!(game.apply(Command::Sever(Part(0))), Ok([0, 1, 3, 5].map(Part).map(Event::Severed).into()));
    assert_eq!(game.missing(), [4, 0, 1, 3, 5].map(Part));
    assert_eq!(game.apply(Command::RestoreLimb), Ok([0, 1, 3, 4, 5].map(Part).map(Event::Regrown).into()));
}

#[test]
fn restoring_and_attaching_bring_back_what_they_say() {
    let game = severed(&[Part::RIGHT_ARM, Part::LEFT_ARM]);
    let left_after = |command| game.clone().after(command).missing();
    assert_eq!(left_after(Command::RestorePart), [Part::RIGHT_HAND, Part::LEFT_ARM, Part::LEFT_HAND]);
    assert_eq!(left_after(Command::RestoreLimb), [Part::LEFT_ARM, Part::LEFT_HAND]);
    assert_eq!(left_after(Command::Attach(Part::LEFT_ARM)), [Part::RIGHT_ARM, Part::RIGHT_HAND, Part::LEFT_HAND]);
}

#[test]
fn limb_commands_give_their_reasons() {
    let game = severed(&[Part::LEFT_ARM]);
    game.refuses(Command::Sever(Part(7)), Refusal::NoSuchPart);
    game.refuses(Command::Attach(Part(255)), Refusal::NoSuchPart);
    game.refuses(Command::Sever(Part::LEFT_HAND), Refusal::AlreadyMissing);
    game.refuses(Command::Attach(Part::FEET), Refusal::NothingMissing);
    game.refuses(Command::Attach(Part::LEFT_HAND), Refusal::ParentMissing);
    severed(&[]).refuses(Command::RestorePart, Refusal::NothingMissing);
    severed(&[]).refuses(Command::RestoreLimb, Refusal::NothingMissing);
}

#[test]
fn two_heads_are_better_than_one() {
    let mut game =
        custom(&[(None, false), (Some(0), true), (None, true), (None, false)]).after(Command::Sever(Part(2)));
    assert_eq!(game.creature.death(), None);
    assert_eq!(game.apply(Command::Sever(Part(0))).unwrap().last(), Some(&Event::Died(Death::Decapitation)));
}

#[test]
fn a_set_of_parts_holds_just_the_parts_that_it_was_given() {
    for member in 0..Body::MAX_PARTS {
        let set = Parts::from_iter([Part(member)]);
        assert!((0..=u8::MAX).filter(|&part| set.contains(Part(part))).eq([member]));
    }
}

#[test]
fn a_body_holds_64_parts_and_can_lose_them_all() {
    let chain: Vec<_> = (0..64_u8).map(|part| (part.checked_sub(1), false)).collect();
    let mut game = custom(&chain).after(Command::Sever(Part(0)));
    let before = game.clone();
    assert_eq!(game.creature.add_part(Some(Part(64)), false), Err(Refusal::NoSuchPart));
    assert_eq!(game.creature.add_part(Some(Part(63)), false), Err(Refusal::ParentMissing));
    assert_eq!(game.creature.add_part(None, false), Err(Refusal::TooManyParts));
    assert_eq!((&game, game.missing().len()), (&before, 64));
    assert_eq!(game.apply(Command::RestoreLimb).unwrap().len(), 64);
    assert_eq!(game, custom(&chain));
}
