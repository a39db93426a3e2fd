// Command encodings prints gnark-crypto's non-uniform encodings of one message, and its maps of 7:
//
//	go run -C checks/gnark ./encodings >checks/arkworks/tests/arkworks/gnark-encodings.json
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"regexp"

	bls12377 "github.com/consensys/gnark-crypto/ecc/bls12-377"
	"github.com/consensys/gnark-crypto/ecc/bn254"
	bw6761 "github.com/consensys/gnark-crypto/ecc/bw6-761"
)

// coefficients lists those of x and then of y, in decimal.
func coefficients[P any](point P) []string {
	return regexp.MustCompile(`\d+`).FindAllString(fmt.Sprint(&point), -1)
}

func encoding[P any](encode func(message, tag []byte) (P, error)) []string {
	point, err := encode([]byte("abc"), []byte("QUUX-V01-CS02"))
	if err != nil {
		log.Fatal(err)
	}
	return coefficients(point)
}

func main() {
	// The type of G2's coordinates is internal, so each 7 stands in a point.
	var a bls12377.G2Affine
	var b bn254.G2Affine
	var c bw6761.G2Affine
	a.X.A0.SetUint64(7)
	b.X.A0.SetUint64(7)
	c.X.SetUint64(7)

	text, err := json.MarshalIndent(map[string]map[string][]string{
		"BLS12-377": {
			"EncodeToG1": encoding(bls12377.EncodeToG1),
			"EncodeToG2": encoding(bls12377.EncodeToG2),
			"MapToG1":    coefficients(bls12377.MapToG1(a.X.A0)),
			"MapToG2":    coefficients(bls12377.MapToG2(a.X)),
		},
		"BN254": {
			"EncodeToG1": encoding(bn254.EncodeToG1),
			"EncodeToG2": encoding(bn254.EncodeToG2),
			"MapToG1":    coefficients(bn254.MapToG1(b.X.A0)),
			"MapToG2":    coefficients(bn254.MapToG2(b.X)),
		},
		"BW6-761": {
			"EncodeToG1": encoding(bw6761.EncodeToG1),
			"EncodeToG2": encoding(bw6761.EncodeToG2),
			"MapToG1":    coefficients(bw6761.MapToG1(c.X)),
			"MapToG2":    coefficients(bw6761.MapToG2(c.X)),
		},
	}, "", " ")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(string(text))
}
