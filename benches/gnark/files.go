package main

import (
	"bytes"
	"crypto/rand"
	"io"
	"os"

	"github.com/consensys/gnark-crypto/ecc"
	blsfr "github.com/consensys/gnark-crypto/ecc/bls12-377/fr"
	blskzg "github.com/consensys/gnark-crypto/ecc/bls12-377/kzg"
	bw6fr "github.com/consensys/gnark-crypto/ecc/bw6-761/fr"
	bw6kzg "github.com/consensys/gnark-crypto/ecc/bw6-761/kzg"
	"github.com/consensys/gnark-crypto/kzg"
	"github.com/consensys/gnark/backend/groth16"
	"github.com/consensys/gnark/backend/witness"
)

const srsPoints = 1 << 16

func parsed[T io.ReaderFrom](value T, file []byte) T {
	must(value.ReadFrom(bytes.NewReader(file)))
	return value
}

func timeVerifier(name string, curve ecc.ID) {
	file := func(file string) []byte {
		return must(os.ReadFile("../../crates/pairing-gnark/tests/files/" + name + "/" + file))
	}
	readKey := func(file []byte) groth16.VerifyingKey { return parsed(groth16.NewVerifyingKey(curve), file) }
	public := file("inputs.public")
	verify := func(key groth16.VerifyingKey, proof []byte) {
		inputs := parsed(must(witness.New(curve.ScalarField())), public)
		check(groth16.Verify(parsed(groth16.NewProof(curve), proof), key, inputs))
	}
	key, proof := readKey(file("range-check.vk")), file("range-check.proof")
	measure(name, "gnark_verify_committed", 200, func() { verify(key, proof) })
	keyFile, proof := file("plain.vk"), file("plain.proof")
	key = readKey(keyFile)
	measure(name, "gnark_verify", 200, func() { verify(key, proof) })
	measure(name, "gnark_verify_with_key", 200, func() { verify(readKey(keyFile), proof) })
}

func timeKZG(name string, curve ecc.ID, srs kzg.SRS, commit func()) {
	measure(name, "kzg_commit16", 3, commit)
	var file bytes.Buffer
	must(srs.WriteTo(&file))
	measure(name, "kzg_read16", 1, func() { parsed(kzg.NewSRS(curve), file.Bytes()) })
}

func timeFiles() {
	secret := must(rand.Int(rand.Reader, ecc.BLS12_377.ScalarField()))

	inner, short := must(blskzg.NewSRS(srsPoints, secret)), make(blsfr.Vector, srsPoints)
	short.MustSetRandom()
	timeKZG("bls12-377", ecc.BLS12_377, inner, func() { must(blskzg.Commit(short, inner.Pk)) })

	outer, long := must(bw6kzg.NewSRS(srsPoints, secret)), make(bw6fr.Vector, srsPoints)
	long.MustSetRandom()
	timeKZG("bw6-761", ecc.BW6_761, outer, func() { must(bw6kzg.Commit(long, outer.Pk)) })

	timeVerifier("bw6-761", ecc.BW6_761)
	timeVerifier("bls12-377", ecc.BLS12_377)
}
