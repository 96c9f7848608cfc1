//! A convolution as one product of matrices. Values lie by patch, row, column and then channel.

use alloc::{vec, vec::Vec};

#[derive(Clone, Copy)]
pub struct Layer {
    /// Of its input, which is square.
    pub side: usize,
    pub inputs: usize,
    pub kernel: usize,
    pub stride: usize,
    pub pad: usize,
    pub outputs: usize,
}

/// Values that lie row by row, or column by column once it is transposed.
#[derive(Clone, Copy)]
pub struct Matrix<'a> {
    values: &'a [f32],
    shape: [usize; 2],
    steps: [isize; 2],
}

impl<'a> Matrix<'a> {
    pub fn new(values: &'a [f32], columns: usize) -> Self {
        Self { values, shape: [values.len() / columns, columns], steps: [columns as isize, 1] }
    }

    pub fn transposed(mut self) -> Self {
        self.shape.reverse();
        self.steps.reverse();
        self
    }

    /// Adds this times `other` to `sum`.
    #[expect(unsafe_code)]
    pub fn multiply_into(self, other: Self, sum: &mut [f32]) {
        let ([rows, inner], [other_rows, columns]) = (self.shape, other.shape);
        assert!(inner == other_rows && sum.len() == rows * columns);
        let (left, right) = (self.values.as_ptr(), other.values.as_ptr());
        let ([left_row, left_column], [right_row, right_column]) = (self.steps, other.steps);
        // SAFETY: `new` makes a shape and steps that stay inside the values, and the assertion does
        // the same for the sum, which is borrowed apart from both.
        unsafe {
            matrixmultiply::sgemm(
                rows,
                inner,
                columns,
                1.0,
                left,
                left_row,
                left_column,
                right,
                right_row,
                right_column,
                1.0,
                sum.as_mut_ptr(),
                columns as isize,
                1,
            );
        }
    }
}

impl Layer {
    pub const fn then(self, kernel: usize, stride: usize, pad: usize, outputs: usize) -> Self {
        Self { side: self.side_after(), inputs: self.outputs, kernel, stride, pad, outputs }
    }

    const fn side_after(self) -> usize {
        (self.side + 2 * self.pad - self.kernel) / self.stride + 1
    }

    /// The values in one window of the kernel.
    pub const fn fan_in(self) -> usize {
        self.kernel * self.kernel * self.inputs
    }

    /// A row for each value of a window, and a last one of biases.
    pub const fn weights(self) -> usize {
        (self.fan_in() + 1) * self.outputs
    }

    /// Visits each run of values that a window shares with the input: where it starts among the
    /// windows, where it starts in the input, and its length. The padding is in no run.
    pub fn for_each_run(self, input_length: usize, mut visit: impl FnMut(usize, usize, usize)) {
        let Self { side, inputs, kernel, stride, pad, .. } = self;
        let inside =
            |at: usize| pad.saturating_sub(at * stride)..kernel.min(side + pad - at * stride);
        let mut window = 0;
        for patch in (0..input_length).step_by(side * side * inputs) {
            for y in 0..self.side_after() {
                for x in 0..self.side_after() {
                    let columns = inside(x);
                    for row in inside(y) {
                        let pixel =
                            (y * stride + row - pad) * side + x * stride + columns.start - pad;
                        let place = window + (row * kernel + columns.start) * inputs;
                        visit(place, patch + pixel * inputs, columns.len() * inputs);
                    }
                    window += self.fan_in();
                }
            }
        }
    }

    /// A row for each place of the kernel, with the values under it.
    pub fn windows(self, input: &[f32]) -> Vec<f32> {
        let patches = input.len() / (self.side * self.side * self.inputs);
        let mut windows = vec![0.0; patches * self.side_after().pow(2) * self.fan_in()];
        self.for_each_run(input.len(), |to, from, length| {
            windows[to..to + length].copy_from_slice(&input[from..from + length]);
        });
        windows
    }

    pub fn apply(self, weights: &[f32], input: &[f32]) -> Vec<f32> {
        let windows = self.windows(input);
        let (factors, biases) = weights.split_at(self.fan_in() * self.outputs);
        let mut outputs = biases.repeat(windows.len() / self.fan_in());
        Matrix::new(&windows, self.fan_in())
            .multiply_into(Matrix::new(factors, self.outputs), &mut outputs);
        outputs
    }
}
