//! Which words of a frame the collector must look at, at each point where it can see that frame.

use cilvm_ir::Point;

/// Consecutive words of the frame that hold a live value from one point to another, both included.
#[derive(Clone, Copy, Debug)]
pub struct RootRange {
    pub offset: u32,
    pub words: u32,
    pub first: Point,
    /// [`Point::END`] for what must outlive an exception: a handler may read it.
    pub last: Point,
}

/// The ranges of one function, as an interval tree: they are sorted by their first point, the middle one of any stretch
/// is the root of that stretch, and each root knows the last point of them all.
pub struct RootMap(Box<[(RootRange, Point)]>);

impl RootMap {
    /// The ranges may come in any order.
    pub fn new(mut ranges: Vec<RootRange>) -> RootMap {
        ranges.sort_unstable_by_key(|range| range.first);
        let mut tree: Box<[_]> = ranges.into_iter().map(|range| (range, range.last)).collect();
        note_reach(&mut tree);
        RootMap(tree)
    }

    /// Gives each range that includes a point.
    pub fn visit(&self, point: Point, visit: &mut impl FnMut(&RootRange)) {
        visit_stretch(&self.0, point, visit);
    }

    pub(super) fn footprint(&self) -> usize {
        size_of_val(&*self.0)
    }
}

fn note_reach(stretch: &mut [(RootRange, Point)]) -> Point {
    let (before, [(root, reach), after @ ..]) = stretch.split_at_mut(stretch.len() / 2) else { return Point::ENTRY };
    *reach = root.last.max(note_reach(before)).max(note_reach(after));
    *reach
}

fn visit_stretch(stretch: &[(RootRange, Point)], point: Point, visit: &mut impl FnMut(&RootRange)) {
    let (before, [(root, reach), after @ ..]) = stretch.split_at(stretch.len() / 2) else { return };
    if *reach < point {
        return;
    }
    visit_stretch(before, point, visit);
    if root.first <= point {
        if point <= root.last {
            visit(root);
        }
        visit_stretch(after, point, visit);
    }
}
