// Command versions writes Groth16 files in the formats of whichever gnark it is built with. The
// script beside it chooses the version, so this uses only what gnark has had since 0.8.
package main

import (
	"bytes"
	"io"
	"log"
	"os"
	"path/filepath"

	"github.com/consensys/gnark-crypto/ecc"
	"github.com/consensys/gnark/backend/groth16"
	"github.com/consensys/gnark/frontend"
	"github.com/consensys/gnark/frontend/cs/r1cs"
	"github.com/consensys/gnark/logger"
)

// sumAndProduct has the public inputs of the other tests' circuits.
type sumAndProduct struct {
	X, Y         frontend.Variable
	Sum, Product frontend.Variable `gnark:",public"`
	commits      bool
}

type committer interface {
	Commit(...frontend.Variable) (frontend.Variable, error)
}

func (c *sumAndProduct) Define(api frontend.API) error {
	api.AssertIsEqual(api.Add(c.X, c.Y), c.Sum)
	api.AssertIsEqual(api.Mul(c.X, c.Y), c.Product)
	if c.commits {
		api.AssertIsDifferent(must(api.Compiler().(committer).Commit(c.X)), 0)
	}
	return nil
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Panic(err)
	}
	return value
}

func write(curve ecc.ID, prefix string, commits bool) {
	save := func(suffix string, write func(io.Writer) (int64, error)) {
		var buffer bytes.Buffer
		must(write(&buffer))
		must(0, os.WriteFile(prefix+suffix, buffer.Bytes(), 0o644))
	}
	field := curve.ScalarField()
	system := must(frontend.Compile(field, r1cs.NewBuilder, &sumAndProduct{commits: commits}))
	provingKey, key, err := groth16.Setup(system)
	must(0, err)
	if commits {
		save("-commitment.vk", key.WriteTo)
		return
	}
	witness := must(frontend.NewWitness(&sumAndProduct{X: 3, Y: 5, Sum: 8, Product: 15}, field))
	proof := must(groth16.Prove(system, provingKey, witness))
	must(0, groth16.Verify(proof, key, must(witness.Public())))
	save(".pk", provingKey.WriteTo)
	save(".vk", key.WriteTo)
	save("-raw.vk", key.WriteRawTo)
	save(".proof", proof.WriteTo)
}

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: versions FOLDER PREFIX")
	}
	logger.Disable()
	for name, curve := range map[string]ecc.ID{"bls12-377": ecc.BLS12_377, "bw6-761": ecc.BW6_761} {
		for _, commits := range []bool{false, true} {
			write(curve, filepath.Join(os.Args[1], name, os.Args[2]), commits)
		}
	}
}
