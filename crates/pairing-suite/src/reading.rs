//! The point reader, on a format of its own. The code is the same on every curve, so one runs these.

use super::back_ends::on_thread_pools;
use super::samples::{G1, known_points, outside_points};
use ark_serialize::{CanonicalSerialize, Compress};
use pairing_core::G1Config;
use pairing_core::batch::read::{Arkworks, Fault, Input, List, Parsed, PointFormat, Within};
use pairing_core::internal::Curve;
use std::cell::Cell;
use std::io::{Cursor, Read};

/// A byte that says whether the point is compressed, and then arkworks' encoding.
struct Tagged;

fn tagged(tag: u8) -> Arkworks {
    Arkworks(if tag == 0 { Compress::No } else { Compress::Yes })
}

impl<C: Curve> PointFormat<G1Config<C>> for Tagged {
    fn size(&self) -> usize {
        PointFormat::<G1Config<C>>::size_from(self, 1)
    }

    fn size_from(&self, tag: u8) -> usize {
        1 + PointFormat::<G1Config<C>>::size(&tagged(tag))
    }

    fn parse(&self, entry: &mut [u8]) -> Result<Parsed<G1Config<C>>, Fault> {
        tagged(entry[0]).parse(&mut entry[1..])
    }
}

fn file_of<C: Curve>(points: &[G1<C>], is_compressed: fn(usize) -> bool) -> Vec<u8> {
    let mut file = Vec::new();
    for (index, point) in points.iter().enumerate() {
        file.push(is_compressed(index).into());
        point.serialize_with_mode(&mut file, tagged(is_compressed(index).into()).0).unwrap();
    }
    file
}

/// More than one block.
fn many_points<C: Curve>() -> Vec<G1<C>> {
    known_points(7).0.repeat(600)
}

pub fn entries_of_two_sizes_take_no_byte_more<C: Curve>() {
    let points = many_points::<C>();
    for is_compressed in [|_| false, |index| index % 97 == 3] as [fn(usize) -> bool; 2] {
        let file = [file_of(&points, is_compressed), b"next".to_vec()].concat();
        on_thread_pools(&|| {
            let (mut reader, done) = (file[..1001].chain(&file[1001..]), Cell::new(0.0));
            let list = List::whole("list", points.len(), Within::Curve);
            let read =
                Input::stream(&mut reader).list(&Tagged, list, &|share| done.update(|d| d + share));
            assert!(read.unwrap() == points && done.get() == 1.0);
            assert_eq!(std::io::read_to_string(reader).unwrap(), "next");
        });
    }
}

pub fn a_range_is_kept_and_the_rest_passed_over<C: Curve>() {
    let points = known_points::<G1Config<C>>(7).0;
    let mut file = file_of(&points, |_| true);
    // The first entry is never kept, so its damage must not show.
    file[1..9].fill(0xff);
    let read = |input: &mut Input<'_>, length, kept| {
        let list = List { field: "list", length, kept, within: Within::Subgroup };
        let points = input.list::<G1Config<C>>(&Tagged, list, &|_| ());
        points
            .and_then(|points| input.end().map(|()| points))
            .map_err(|refusal| refusal.to_string())
    };
    for (kept, expected) in [(2..5, &points[2..5]), (6..99, &points[6..]), (9..99, &[])] {
        let size = file.len() as u64;
        let of_file = read(&mut Input::file(&mut Cursor::new(&file), size), 7, kept.clone());
        assert_eq!(of_file.as_deref(), Ok(expected));
        assert_eq!(read(&mut Input::stream(&mut &file[..]), 7, kept), of_file);
    }
    let cut = |place| Err(format!("{place}: the input is cut short here"));
    let size = file.len() as u64;
    assert_eq!(
        read(&mut Input::file(&mut Cursor::new(&file), size), usize::MAX, 1..2),
        cut("list[7]")
    );
    assert_eq!(read(&mut Input::stream(&mut &file[..]), 8, 1..2), cut("list"));
    let surplus = read(&mut Input::stream(&mut &file[..]), 6, 1..2);
    assert_eq!(surplus, Err("list: surplus bytes follow it".into()));
}

pub fn the_first_fault_is_located<C: Curve>() {
    let fault = |points: &[G1<C>], cut: usize, within| {
        let (file, list) = (file_of(points, |_| false), List::whole("list", points.len(), within));
        let read = Input::stream(&mut &file[..file.len() - cut]).list::<G1Config<C>>(
            &Tagged,
            list,
            &|_| (),
        );
        read.err().map(|refusal| format!("{} {:?}", refusal.place, refusal.fault))
    };
    let mut points = many_points::<C>();
    assert_eq!(fault(&points, 1, Within::Plane).unwrap(), "list[4199] Cut");
    points[4150] = outside_points()[0];
    assert_eq!(fault(&points, 0, Within::Subgroup).unwrap(), "list[4150] OutsideSubgroup");
    points[4170].x += C::Fq::from(1u8);
    assert_eq!(fault(&points, 0, Within::Curve).unwrap(), "list[4170] NotOnCurve");
    assert_eq!(fault(&points, 0, Within::Plane), None);
}
