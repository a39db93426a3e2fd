package main

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"math/big"
	"strings"
)

// forms gives the two encodings of a point, a scalar or a slice of either.
func forms(value any) object {
	var compressed, raw bytes.Buffer
	check(newEncoder(&compressed).Encode(value))
	check(newEncoder(&raw, rawEncoding()).Encode(value))
	return object{"compressed": hex.EncodeToString(compressed.Bytes()), "raw": hex.EncodeToString(raw.Bytes())}
}

// values gives multiples of the generators by each factor, and the pairing of the two.
func values() object {
	factors := []int64{0, 1, -1, 7, -7, 1 << 62}
	scalars, ps, qs := make([]scalar, len(factors)), make([]g1, len(factors)), make([]g2, len(factors))
	var rows []object
	for i, factor := range factors {
		k := scalars[i].SetInt64(factor).BigInt(new(big.Int))
		gt := must(pair([]g1{*ps[i].ScalarMultiplicationBase(k)}, []g2{*qs[i].ScalarMultiplicationBase(k)}))
		gtBytes := gt.Bytes()
		rows = append(rows, object{
			"factor": factor, "scalar": forms(&scalars[i]), "g1": forms(&ps[i]), "g2": forms(&qs[i]),
			"gt": hex.EncodeToString(gtBytes[:]),
		})
	}
	return object{"rows": rows, "scalars": forms(scalars), "g1": forms(ps), "g2": forms(qs)}
}

func hashes() (rows []object) {
	for i := range 6 {
		domain, message := fmt.Sprintf("EXAMPLE-V01-%d", i), strings.Repeat("abc", 10*i*i)
		p := must(hashToG1([]byte(message), []byte(domain)))
		q := must(hashToG2([]byte(message), []byte(domain)))
		rows = append(rows, object{
			"domain": domain, "message": message,
			"g1": []string{p.X.Text(10), p.Y.Text(10)}, "g2": g2Coordinates(q),
		})
	}
	return rows
}
