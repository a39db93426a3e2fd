package main

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"log"
	"os"
)

const srsSize = 8

var transcript = [][]byte{[]byte("a tran"), []byte("script")}

// The tests have the same polynomials and the same point.
func polynomials() (all [][]scalar) {
	for i, length := range []int{srsSize, 2, 5} {
		polynomial := make([]scalar, length)
		for j := range polynomial {
			polynomial[j].SetInt64(int64(j*j - 10*i - 3))
		}
		all = append(all, polynomial)
	}
	return all
}

func point() scalar {
	return *new(scalar).SetInt64(-12345)
}

func commitments(key *srs) (all []g1) {
	for _, polynomial := range polynomials() {
		all = append(all, must(commit(polynomial, key.Pk)))
	}
	return all
}

func dump(key *srs) []byte {
	return bytesOf(func(w io.Writer) (int64, error) { return 0, key.WriteDump(w) })
}

// digests stands in for the forms that are not saved: their lines make them large.
func digests(key *srs) object {
	digest := func(file []byte) string {
		sum := sha256.Sum256(file)
		return hex.EncodeToString(sum[:])
	}
	return object{
		"compressed": digest(bytesOf(key.WriteTo)), "raw": digest(bytesOf(key.WriteRawTo)),
		"dump": digest(dump(key)), "key": digest(bytesOf(key.Vk.WriteTo)),
	}
}

func writeKZG() object {
	canonical := must(newSRS(srsSize, must(rand.Int(rand.Reader, curveID.ScalarField()))))
	lagrange := &srs{Vk: canonical.Vk}
	lagrange.Pk.G1 = must(toLagrange(canonical.Pk.G1))
	save("canonical.srs", bytesOf(canonical.WriteTo))
	save("lagrange.dump", dump(lagrange))

	single := must(open(polynomials()[0], point(), canonical.Pk))
	batch := must(openBatch(polynomials(), commitments(canonical), point(), sha256.New(), canonical.Pk, transcript...))
	return object{
		"canonical": digests(canonical), "lagrange": digests(lagrange),
		"commitments": forms(commitments(canonical)), "lagrange_commitments": forms(commitments(lagrange)),
		"opening": hexOf(single.WriteTo), "batch_opening": hexOf(batch.WriteTo),
	}
}

// verifyKZG takes an SRS of pairing-gnark in its three forms, and openings under it.
func verifyKZG() {
	dumped := new(srs)
	check(dumped.ReadDump(bytes.NewReader(must(os.ReadFile("ours.dump")))))
	single, batch := load("ours.opening", new(opening)), load("ours.batch", new(batchOpening))
	for _, key := range []*srs{load("ours.srs", new(srs)), load("ours-raw.srs", new(srs)), dumped} {
		if len(key.Pk.G1) != srsSize {
			log.Panicf("the SRS has %d points", len(key.Pk.G1))
		}
		all := commitments(key)
		check(verifyOne(&all[0], single, point(), key.Vk))
		mustFail("the opening of another commitment", verifyOne(&all[1], single, point(), key.Vk))
		check(verifyBatch(all, batch, point(), sha256.New(), key.Vk, transcript...))
		mustFail("the batch without its transcript", verifyBatch(all, batch, point(), sha256.New(), key.Vk))
	}
}
