# Prints the minimum time of Kest in milliseconds. The benchmark program runs this with: POINT_COUNT EDGE
suppressMessages(library(spatstat.explore))
arguments <- commandArgs(trailingOnly = TRUE)
point_count <- as.integer(arguments[1])
points <- ppp(runif(point_count, 0, 640), runif(point_count, 0, 512), c(0, 640), c(0, 512))
repeat_count <- 1 + 2000 %/% point_count
run_kest <- function() {
  for (repetition in seq_len(repeat_count)) Kest(points, r = seq(0, 256, length.out = 33), correction = arguments[2])
}
cat(1000 * min(replicate(3, system.time(run_kest())[["elapsed"]])) / repeat_count)
