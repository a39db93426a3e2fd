package main

import (
	"bufio"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/big"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/consensys/gnark-crypto/ecc"
	"github.com/consensys/gnark/backend/groth16"
	"github.com/consensys/gnark/backend/witness"
	"github.com/consensys/gnark/constraint"
	bls12377 "github.com/consensys/gnark/constraint/bls12-377"
	bls12381 "github.com/consensys/gnark/constraint/bls12-381"
)

// The benchmark circuits writes each R1CS here.
const circuitsFolder = "../../target/circuits"

// With this first argument, the program is one of the processes that it times.
const oneProof = "one-proof"

var circuitCurves = map[string]ecc.ID{"bls12-381": ecc.BLS12_381, "bls12-377": ecc.BLS12_377}

// arkBytes is what is left of a file in ark-serialize's encoding.
type arkBytes []byte

func (b *arkBytes) take(count int) []byte {
	taken := (*b)[:count]
	*b = (*b)[count:]
	return taken
}

func (b *arkBytes) integer() int {
	return int(binary.LittleEndian.Uint64(b.take(8)))
}

func (b *arkBytes) scalar() *big.Int {
	bytes := slices.Clone(b.take(32))
	slices.Reverse(bytes)
	return new(big.Int).SetBytes(bytes)
}

// convert gives every value to gnark as an input, so that its solver only checks the constraints.
func convert(curve ecc.ID, file arkBytes) (constraint.ConstraintSystem, witness.Witness) {
	var system constraint.R1CS[constraint.U64] = bls12377.NewR1CS(0)
	if curve == ecc.BLS12_381 {
		system = bls12381.NewR1CS(0)
	}
	instances, variables := file.integer(), file.integer()
	values := make(chan any, variables)
	for i := range variables {
		if value := file.scalar(); i > 0 {
			values <- value
		}
		if i < instances {
			system.AddPublicVariable(fmt.Sprint(i))
		} else {
			system.AddSecretVariable(fmt.Sprint(i))
		}
	}
	close(values)
	assignment := must(witness.New(curve.ScalarField()))
	check(assignment.Fill(instances-1, variables-instances, values))

	sides := make([][]constraint.LinearExpression, file.integer())
	for side := range sides {
		sides[side] = make([]constraint.LinearExpression, file.integer())
		for row := range sides[side] {
			for range file.integer() {
				term := system.MakeTerm(system.FromInterface(file.scalar()), file.integer())
				sides[side][row] = append(sides[side][row], term)
			}
		}
	}
	blueprint := system.AddBlueprint(&constraint.BlueprintGenericR1C{})
	for row := range sides[0] {
		system.AddR1C(constraint.R1C{L: sides[0][row], R: sides[1][row], O: sides[2][row]}, blueprint)
	}
	return system, assignment
}

func store(path string, write func(io.Writer) (int64, error)) {
	file := must(os.Create(path))
	buffer := bufio.NewWriter(file)
	must(write(buffer))
	check(errors.Join(buffer.Flush(), file.Sync(), file.Close()))
}

func load(path string, read func(io.Reader) (int64, error)) {
	file := must(os.Open(path))
	must(read(bufio.NewReaderSize(file, 1<<20)))
	check(file.Close())
}

// converted returns the folder of gnark's own files for an R1CS. A set-up takes minutes, so they are kept.
func converted(curve ecc.ID, path string) string {
	file := must(os.ReadFile(path))
	folder := fmt.Sprintf("%s.%x", path, sha256.Sum256(file))
	if _, err := os.Stat(folder); !errors.Is(err, fs.ErrNotExist) {
		return folder
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(runtime.NumCPU()))
	system, values := convert(curve, file)
	provingKey, verifyingKey, err := groth16.Setup(system)
	check(err)
	check(groth16.Verify(must(groth16.Prove(system, provingKey, values)), verifyingKey, must(values.Public())))
	partial := must(os.MkdirTemp(circuitsFolder, "*.partial"))
	store(filepath.Join(partial, "system"), system.WriteTo)
	store(filepath.Join(partial, "witness"), values.WriteTo)
	store(filepath.Join(partial, "key"), provingKey.WriteRawTo)
	check(os.Rename(partial, folder))
	return folder
}

// openProver reads an uncompressed key with no subgroup tests.
func openProver(curve ecc.ID, folder string) func() {
	system, key := groth16.NewCS(curve), groth16.NewProvingKey(curve)
	values := must(witness.New(curve.ScalarField()))
	load(filepath.Join(folder, "system"), system.ReadFrom)
	load(filepath.Join(folder, "witness"), values.ReadFrom)
	load(filepath.Join(folder, "key"), key.UnsafeReadFrom)
	return func() { must(groth16.Prove(system, key, values)) }
}

func timeCircuits() {
	for name, curve := range circuitCurves {
		for _, circuit := range []string{"sha256", "poseidon"} {
			folder := converted(curve, filepath.Join(circuitsFolder, name+"."+circuit+".r1cs"))
			measure(name, circuit+"_kept", 3, openProver(curve, folder))
			measure(name, circuit+"_process", 2, func() {
				check(exec.Command(must(os.Executable()), oneProof, name, folder).Run())
			})
		}
	}
}
