//! Checks against public files that are not part of the project. Their names all begin with
//! `corpus`, so that they can be skipped together.

mod corpus;
