package main

import (
	"bytes"
	"math/big"

	"github.com/consensys/gnark-crypto/ecc"
	"github.com/consensys/gnark/backend/groth16"
	"github.com/consensys/gnark/backend/witness"
	"github.com/consensys/gnark/constraint"
	"github.com/consensys/gnark/frontend"
	"github.com/consensys/gnark/frontend/cs/r1cs"
	bls "github.com/consensys/gnark/std/algebra/native/sw_bls12377"
	recursion "github.com/consensys/gnark/std/recursion/groth16"
)

// With its input and the constant 1, the chain fills a domain of 2^15 points in arkworks.
const squarings = 1<<15 - 2

type chain struct {
	Root  frontend.Variable
	Power frontend.Variable `gnark:",public"`
}

func (c *chain) Define(api frontend.API) error {
	x := c.Root
	for range squarings {
		x = api.Mul(x, x)
	}
	api.AssertIsEqual(x, c.Power)
	return nil
}

// verifier checks one proof under a constant key, and the membership of its points.
type verifier struct {
	Proof  recursion.Proof[bls.G1Affine, bls.G2Affine]
	Inputs recursion.Witness[bls.ScalarField]                         `gnark:",public"`
	Key    recursion.VerifyingKey[bls.G1Affine, bls.G2Affine, bls.GT] `gnark:"-"`
}

func (v *verifier) Define(api frontend.API) error {
	gadget := must(recursion.NewVerifier[bls.ScalarField, bls.G1Affine, bls.G2Affine, bls.GT](api))
	return gadget.AssertProof(v.Key, v.Proof, v.Inputs, recursion.WithSubgroupCheck())
}

type proven struct {
	system constraint.ConstraintSystem
	key    groth16.VerifyingKey
	proof  groth16.Proof
	inputs witness.Witness
}

func timeChain(name string, curve ecc.ID) proven {
	field := curve.ScalarField()
	system := must(frontend.Compile(field, r1cs.NewBuilder, &chain{}))
	power := new(big.Int).Exp(big.NewInt(3), new(big.Int).Lsh(big.NewInt(1), squarings), field)
	values := must(frontend.NewWitness(&chain{Root: 3, Power: power}, field))
	result := proven{system: system, inputs: must(values.Public())}

	var key groth16.ProvingKey
	measure(name, "groth16_setup", 1, func() {
		var err error
		key, result.key, err = groth16.Setup(system)
		check(err)
	})
	var file bytes.Buffer
	must(key.WriteTo(&file))
	measure(name, "groth16_load", 1, func() {
		must(groth16.NewProvingKey(curve).ReadFrom(bytes.NewReader(file.Bytes())))
	})
	measure(name, "groth16_prove", 3, func() { result.proof = must(groth16.Prove(system, key, values)) })
	measure(name, "groth16_verify", 100, func() {
		check(groth16.Verify(result.proof, result.key, result.inputs))
	})
	return result
}

func compileVerifier(inner constraint.ConstraintSystem, key groth16.VerifyingKey) constraint.ConstraintSystem {
	return must(frontend.Compile(ecc.BW6_761.ScalarField(), r1cs.NewBuilder, &verifier{
		Inputs: recursion.PlaceholderWitness[bls.ScalarField](inner),
		Key:    must(recursion.ValueOfVerifyingKeyFixed[bls.G1Affine, bls.G2Affine, bls.GT](key)),
	}))
}

func timeOuter(inner proven) {
	field := ecc.BW6_761.ScalarField()
	system := compileVerifier(inner.system, inner.key)
	values := must(frontend.NewWitness(&verifier{
		Proof:  must(recursion.ValueOfProof[bls.G1Affine, bls.G2Affine](inner.proof)),
		Inputs: must(recursion.ValueOfWitness[bls.ScalarField](inner.inputs)),
	}, field))
	provingKey, verifyingKey, err := groth16.Setup(system)
	check(err)
	var proof groth16.Proof
	measure("bw6-761", "groth16_outer", 3, func() { proof = must(groth16.Prove(system, provingKey, values)) })
	check(groth16.Verify(proof, verifyingKey, must(values.Public())))
}
