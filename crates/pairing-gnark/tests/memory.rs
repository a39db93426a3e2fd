//! The memory that reading an SRS takes. It has a process to itself, for the allocator's count.

use ark_ec::AffineRepr;
use ark_serialize::Compress;
use bw6_761::{BW6_761, G1Affine, G2Affine};
use pairing_gnark::Gnark;
use pairing_gnark::kzg::SrsReader;
use peak_alloc::PeakAlloc;
use std::io::{BufWriter, Write};

#[global_allocator]
static ALLOCATOR: PeakAlloc = PeakAlloc;

#[test]
fn reading_needs_at_most_64_mib_beside_the_points() {
    // The file alone is over the limit.
    const COUNT: usize = 3 << 17;

    let file = tempfile::NamedTempFile::new().unwrap();
    let mut writer = BufWriter::new(file.as_file());
    let (g, h) = (
        G1Affine::generator().to_gnark(Compress::No),
        G2Affine::generator().to_gnark(Compress::No),
    );
    writer.write_all(&(COUNT as u32).to_be_bytes()).unwrap();
    (0..COUNT).for_each(|_| writer.write_all(&g).unwrap());
    writer.write_all(&[&h[..], &h, &g].concat()).unwrap();
    writer.flush().unwrap();

    for kept in [COUNT, 100] {
        ALLOCATOR.reset_peak_usage();
        let srs = SrsReader::new().up_to_degree(kept - 1).load::<BW6_761>(file.path()).unwrap();
        assert_eq!(srs.points().len(), kept);
        let beside = ALLOCATOR.peak_usage() - size_of_val(srs.points());
        assert!(beside <= 64 << 20, "{beside} bytes beside {kept} points");
    }
}
