// Answers the judge's cases with a Go solution. The judge appends the call.
//
// Every name starts with "judge", so that none clashes with the solution's.
package main

import (
	judgeBufio "bufio"
	judgeOS "os"
	judgeDebug "runtime/debug"
	judgeStrconv "strconv"
	judgeStrings "strings"
)

func judgeServe(answer func(words []string) string) {
	// The usual gigabyte would make endless recursion slow to fail.
	judgeDebug.SetMaxStack(256 << 20)
	cases, _ := judgeOS.Open(judgeOS.Getenv("JUDGE_CASES"))
	results, _ := judgeOS.OpenFile(judgeOS.Getenv("JUDGE_RESULTS"), judgeOS.O_WRONLY, 0)
	reader := judgeBufio.NewReader(cases)
	results.WriteString("ready\n")
	for {
		line, err := reader.ReadString('\n')
		if err != nil {
			judgeOS.Exit(0)
		}
		results.WriteString("= " + answer(judgeStrings.Fields(line)) + "\n")
	}
}

func judgeNumbers(words []string) []int {
	numbers := make([]int, len(words))
	for index, word := range words {
		numbers[index], _ = judgeStrconv.Atoi(word)
	}
	return numbers
}

func judgeJump(solve func(nums []int) int) {
	judgeServe(func(words []string) string {
		return judgeStrconv.Itoa(solve(judgeNumbers(words[1:])))
	})
}

func judgeSnake(start func(width, height int, food [][]int) func(string) int) {
	judgeServe(func(words []string) string {
		sizes := judgeNumbers(words[:3])
		food := make([][]int, sizes[2])
		for index := range food {
			food[index] = judgeNumbers(words[3+2*index : 5+2*index])
		}
		move := start(sizes[0], sizes[1], food)
		moves := words[len(words)-1]
		var scores []string
		for index := range moves {
			score := move(moves[index : index+1])
			scores = append(scores, judgeStrconv.Itoa(score))
			if score == -1 {
				break
			}
		}
		return judgeStrings.Join(scores, ",")
	})
}
