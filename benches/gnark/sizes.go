package main

import (
	"fmt"

	"github.com/consensys/gnark-crypto/ecc"
	"github.com/consensys/gnark/backend/groth16"
	"github.com/consensys/gnark/frontend"
	"github.com/consensys/gnark/frontend/cs/r1cs"
	bls "github.com/consensys/gnark/std/algebra/native/sw_bls12377"
	recursion "github.com/consensys/gnark/std/recursion/groth16"
)

// square has one public input, which is all that the size of its verifier depends on.
type square struct {
	Root   frontend.Variable
	Square frontend.Variable `gnark:",public"`
}

func (s *square) Define(api frontend.API) error {
	api.AssertIsEqual(api.Mul(s.Root, s.Root), s.Square)
	return nil
}

// variableVerifier is verifier with the key as a witness.
type variableVerifier struct {
	Proof  recursion.Proof[bls.G1Affine, bls.G2Affine]
	Inputs recursion.Witness[bls.ScalarField] `gnark:",public"`
	Key    recursion.VerifyingKey[bls.G1Affine, bls.G2Affine, bls.GT]
}

func (v *variableVerifier) Define(api frontend.API) error {
	return (*verifier)(v).Define(api)
}

func printSizes() {
	inner := must(frontend.Compile(ecc.BLS12_377.ScalarField(), r1cs.NewBuilder, &square{}))
	_, key, err := groth16.Setup(inner)
	check(err)
	variable := must(frontend.Compile(ecc.BW6_761.ScalarField(), r1cs.NewBuilder, &variableVerifier{
		Inputs: recursion.PlaceholderWitness[bls.ScalarField](inner),
		Key:    recursion.PlaceholderVerifyingKey[bls.G1Affine, bls.G2Affine, bls.GT](inner),
	}))
	fmt.Println("constant key:", compileVerifier(inner, key).GetNbConstraints())
	fmt.Println("variable key:", variable.GetNbConstraints())
}
