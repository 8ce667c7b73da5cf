//! The one place where a caller's pointers become references.
//!
//! Every `unsafe fn` here has two requirements. Its pointer must meet the crate's safety contract. `T`
//! must be made only of integers, so that any bytes are a valid `T`.

use crate::status::*;
use core::{ffi::c_char, mem::MaybeUninit, slice};
use qud_vitals_core::{Creature, Rules};

/// The most pointers that any function takes.
const MAX_POINTERS: usize = 5;

/// The most bytes in a caller's string, not counting its NUL.
pub(crate) const MAX_TEXT: usize = 255;

/// The memory that one call has borrowed so far. It is tracked so that overlapping arguments can be refused.
pub(crate) struct Call {
    /// The address and size of each borrowed span.
    spans: [(usize, usize); MAX_POINTERS],
    count: usize,
}

/// A place to write an answer. It is packed on 32-bit x86, because on Windows Rust aligns a 64-bit
/// number to 8 bytes, while a caller's stack is aligned only to 4.
#[repr(C)]
#[cfg_attr(target_arch = "x86", repr(packed(4)))]
pub(crate) struct Output<T>(MaybeUninit<T>);

impl<T> Output<T> {
    pub fn write(&mut self, value: T) {
        self.0 = MaybeUninit::new(value);
    }
}

/// Runs the body of an exported function.
pub(crate) fn call(body: impl FnOnce(&mut Call) -> Result<(), Failure>) -> QvStatus {
    status_of(body(&mut Call { spans: [(0, 0); MAX_POINTERS], count: 0 }))
}

pub(crate) fn status_of(result: Result<(), Failure>) -> QvStatus {
    result.map_or_else(|failure| failure.0.get(), |()| QV_OK)
}

impl Call {
    // When this is inlined, the loop unrolls to one comparison for each pair. Firmware keeps one copy to save flash.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn borrow(&mut self, address: usize, size: usize, align: usize) -> Result<(), Failure> {
        require(address != 0 && address & (align - 1) == 0, QV_BAD_POINTER)?;
        for &(other, other_size) in self.spans.iter().take(self.count) {
            // Two spans overlap only if our last byte lies in the other span, or less than our size past its end.
            let last = address.wrapping_add(size - 1);
            require(last.wrapping_sub(other) >= other_size + (size - 1), QV_OVERLAP)?;
        }
        *self.spans.get_mut(self.count).ok_or(failure(QV_OVERLAP))? = (address, size);
        self.count += 1;
        Ok(())
    }

    /// Borrows an array. The pointer that it returns is valid for making a slice, even an empty one.
    fn array<T>(&mut self, pointer: *const T, count: usize) -> Result<*mut T, Failure> {
        if count == 0 {
            return Ok(core::ptr::dangling_mut());
        }
        require(count <= isize::MAX.cast_unsigned() / size_of::<T>(), QV_OUT_OF_RANGE)?;
        self.borrow(pointer.addr(), count * size_of::<T>(), align_of::<T>())?;
        Ok(pointer.cast_mut())
    }

    pub unsafe fn input<'a, T>(&mut self, pointer: *const T) -> Result<&'a T, Failure> {
        Ok(&*self.array(pointer, 1)?)
    }

    pub unsafe fn in_out<'a, T>(&mut self, pointer: *mut T) -> Result<&'a mut T, Failure> {
        Ok(&mut *self.array(pointer, 1)?)
    }

    pub unsafe fn output<'a, T>(&mut self, pointer: *mut T) -> Result<&'a mut Output<T>, Failure> {
        self.in_out(pointer.cast())
    }

    /// Borrows an output that the caller may decline by passing null.
    pub unsafe fn optional_output<'a, T>(
        &mut self,
        pointer: *mut T,
    ) -> Result<Option<&'a mut MaybeUninit<T>>, Failure> {
        if pointer.is_null() { Ok(None) } else { self.in_out(pointer.cast()).map(Some) }
    }

    pub unsafe fn inputs<'a, T>(&mut self, pointer: *const T, count: usize) -> Result<&'a [T], Failure> {
        Ok(slice::from_raw_parts(self.array(pointer, count)?, count))
    }

    pub unsafe fn in_outs<'a, T>(&mut self, pointer: *mut T, count: usize) -> Result<&'a mut [T], Failure> {
        Ok(slice::from_raw_parts_mut(self.array(pointer, count)?, count))
    }

    pub unsafe fn outputs<'a, T>(
        &mut self,
        pointer: *mut T,
        count: usize,
    ) -> Result<&'a mut [MaybeUninit<T>], Failure> {
        self.in_outs(pointer.cast(), count)
    }

    /// Borrows a string and trims the white space around it. It gives `None` if the string is too long.
    ///
    /// The packaged libraries cannot import `strlen`, so this looks for the NUL itself.
    pub unsafe fn text<'a>(&mut self, text: *const c_char) -> Result<Option<&'a [u8]>, Failure> {
        require(!text.is_null(), QV_BAD_POINTER)?;
        let Some(length) = (0..=MAX_TEXT).find(|&index| text.add(index).read() == 0) else { return Ok(None) };
        Ok(Some(self.inputs(text.cast::<u8>(), length)?.trim_ascii()))
    }

    pub unsafe fn creature<'a>(&mut self, pointer: *const Creature) -> Result<&'a Creature, Failure> {
        let creature = self.input(pointer)?;
        require(creature.is_tagged(), QV_BAD_CREATURE).map(|()| creature)
    }

    pub unsafe fn creature_mut<'a>(&mut self, pointer: *mut Creature) -> Result<&'a mut Creature, Failure> {
        let creature = self.in_out(pointer)?;
        require(creature.is_tagged(), QV_BAD_CREATURE).map(|()| creature)
    }

    /// Borrows a creature and checks every byte. This is for calls that are rare, or that must not pass on a fault.
    pub unsafe fn valid_creature<'a>(&mut self, pointer: *const Creature) -> Result<&'a Creature, Failure> {
        let creature = self.input(pointer)?;
        require(creature.is_valid(), QV_BAD_CREATURE).map(|()| creature)
    }

    pub unsafe fn rules<'a>(&mut self, pointer: *const Rules) -> Result<&'a Rules, Failure> {
        let rules = self.input(pointer)?;
        require(rules.is_tagged(), QV_BAD_RULES).map(|()| rules)
    }

    /// Borrows rules for a method of `core` that checks their values itself. That method does not check
    /// the reserved words, which only C can change, so they are checked here.
    pub unsafe fn rules_to_check<'a>(&mut self, pointer: *const Rules) -> Result<&'a Rules, Failure> {
        let rules = self.rules(pointer)?;
        require(rules.reserved_is_clear(), QV_BAD_RULES).map(|()| rules)
    }

    /// Borrows rules and checks every byte.
    pub unsafe fn valid_rules<'a>(&mut self, pointer: *const Rules) -> Result<&'a Rules, Failure> {
        let rules = self.rules_to_check(pointer)?;
        rules.check()?;
        Ok(rules)
    }
}
