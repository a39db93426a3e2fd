package main

import (
	"crypto/sha256"
	"crypto/sha512"

	"github.com/consensys/gnark/backend"
	"github.com/consensys/gnark/backend/groth16"
	"github.com/consensys/gnark/backend/witness"
	"github.com/consensys/gnark/frontend"
	"github.com/consensys/gnark/frontend/cs/r1cs"
	"github.com/consensys/gnark/std/rangecheck"
)

// circuit shows that the prover knows two numbers with this sum and this product.
type circuit struct {
	X, Y         frontend.Variable
	Sum, Product frontend.Variable `gnark:",public"`
	kind         string
}

func (c *circuit) Define(api frontend.API) error {
	api.AssertIsEqual(api.Add(c.X, c.Y), c.Sum)
	api.AssertIsEqual(api.Mul(c.X, c.Y), c.Product)
	switch c.kind {
	case "range-check":
		rangecheck.New(api).Check(c.X, 16)
	case "three-commitments":
		// To a public input, to the commitment before, and to a secret that the first one holds.
		committer := api.(frontend.Committer)
		first := must(committer.Commit(c.X, c.Product))
		second := must(committer.Commit(c.Y, c.Sum, c.Product, first))
		third := must(committer.Commit(c.X, api.Mul(c.X, second)))
		api.AssertIsDifferent(third, first)
	}
	return nil
}

func assignment(x, y int) witness.Witness {
	return must(frontend.NewWitness(&circuit{X: x, Y: y, Sum: x + y, Product: x * y}, curveID.ScalarField()))
}

// writeGroth16 saves a key and a proof for 3 and 5 of each kind of circuit, and returns their raw
// forms and more proofs.
func writeGroth16() object {
	answers := object{"full_witness": hexOf(assignment(3, 5).WriteTo)}
	for _, kind := range []string{"plain", "range-check", "three-commitments"} {
		system := must(frontend.Compile(curveID.ScalarField(), r1cs.NewBuilder, &circuit{kind: kind}))
		provingKey, key, err := groth16.Setup(system)
		check(err)
		prove := func(x, y int, options ...backend.ProverOption) groth16.Proof {
			return must(groth16.Prove(system, provingKey, assignment(x, y), options...))
		}
		proof, public := prove(3, 5), must(assignment(3, 5).Public())
		check(groth16.Verify(proof, key, public))
		save(kind+".vk", bytesOf(key.WriteTo))
		save(kind+".proof", bytesOf(proof.WriteTo))
		save("inputs.public", bytesOf(public.WriteTo))
		answers[kind] = object{
			"raw_vk":    hexOf(key.WriteRawTo),
			"raw_proof": hexOf(proof.WriteRawTo),
			"of_4_6":    hexOf(prove(4, 6).WriteTo),
			"of_0_0":    hexOf(prove(0, 0).WriteTo),
			"sha256":    hexOf(prove(3, 5, backend.WithProverHashToFieldFunction(sha256.New())).WriteTo),
			"sha512":    hexOf(prove(3, 5, backend.WithProverHashToFieldFunction(sha512.New())).WriteTo),
		}
	}
	return answers
}

// verifyGroth16 takes proofs of pairing-groth16, and gnark's own as pairing-gnark wrote them again.
func verifyGroth16() {
	public := func(name string) witness.Witness {
		return load(name, must(witness.New(curveID.ScalarField())))
	}
	for _, name := range []string{
		"ours", "ours-raw", "ours-from-proving-key", "range-check", "three-commitments",
	} {
		key := load(name+".vk", groth16.NewVerifyingKey(curveID))
		proof := load(name+".proof", groth16.NewProof(curveID))
		check(groth16.Verify(proof, key, public("right.public")))
		mustFail(name+".proof with other inputs", groth16.Verify(proof, key, public("wrong.public")))
	}
}
