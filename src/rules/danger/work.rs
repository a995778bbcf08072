//! An allowance of work. It is a count and not a time, so that a figure is the same on any machine.

/// In steps, each of which is about a look at one hex.
#[derive(Debug)]
pub(super) struct Work(pub(super) usize);

impl Work {
    /// `None` if there was not enough left, and from then on.
    pub(super) fn spend(&mut self, steps: usize) -> Option<()> {
        let left = self.0.checked_sub(steps);
        self.0 = left.unwrap_or(0);
        left.map(drop)
    }

    pub(super) fn is_spent(&self) -> bool {
        self.0 == 0
    }

    /// Runs a job on all but a little of what is left, and takes back what it does not use.
    pub(super) fn share_most<T>(&mut self, job: impl FnOnce(&mut Self) -> T) -> T {
        let kept = self.0 / 5;
        self.0 -= kept;
        let result = job(self);
        self.0 += kept;
        result
    }

    /// Runs a job on one part in `parts` of what is left, and takes back what it does not use.
    pub(super) fn share<T>(&mut self, parts: usize, job: impl FnOnce(&mut Self) -> T) -> T {
        let mut share = Self(self.0 / parts);
        self.0 -= share.0;
        let result = job(&mut share);
        self.0 += share.0;
        result
    }
}
